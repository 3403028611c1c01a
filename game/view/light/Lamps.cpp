#include "game/view/light/Lamps.h"

#include "game/rules/party/Light.h"

#include <cmath>

namespace dm {
namespace {

constexpr float torchStrength = 1.3f;
/// The part of that by which the nearest wall is just made out, with no light at all.
constexpr float nightSight = 0.014f;
/// Cold, so that what the torch does not reach turns blue.
constexpr QVector3D ambient{0.022f, 0.042f, 0.125f};

/// Divides a lamp's colour, because the art already holds the torch's warmth.
constexpr QVector3D bakedTorch{1.45f, 1.12f, 0.76f};
constexpr float lampStrength = 4.0f;

/// About 1, and different for lights on different tiles.
float flickerOf(const LightSource& source, qint64 tick, TilePos tile)
{
    const auto time = static_cast<float>((tick + qint64{tile.x} * 37 + qint64{tile.y} * 91) % 3600);
    const float waver = 0.6f * std::sin(time * 0.37f) + 0.4f * std::sin(time * 0.91f);
    return 1 + static_cast<float>(source.flicker) / 100 * waver;
}

QVector3D shownColour(const LightSource& source)
{
    return {source.colour.redF(), source.colour.greenF(), source.colour.blueF()};
}

QVector3D colourOf(const LightSource& source, qint64 tick, TilePos tile)
{
    const QVector3D shown = shownColour(source);
    return shown * shown / bakedTorch *
           (lampStrength * static_cast<float>(source.strength) / 100 * flickerOf(source, tick, tile));
}

Torch torchOf(const LightSource& source, qint64 tick)
{
    const float part = static_cast<float>(source.strength) / 100;
    // Its colour changes the hue, and leaves the brightness to its strength.
    const QVector3D shown = shownColour(source) + QVector3D(0.1f, 0.1f, 0.1f);
    const QVector3D hue = shown * shown / QVector3D::dotProduct(shown * shown, {0.35f, 0.45f, 0.2f});
    const float brightness = std::lerp(nightSight, 1.0f, std::pow(part, 1.5f));
    return {hue * (torchStrength * brightness * flickerOf(source, tick, {})), ambient * std::lerp(0.1f, 1.0f, part),
            std::lerp(0.3f, 1.0f, part)};
}

void addFixtures(std::vector<Lamp>& lamps, const World& world, const GameState& state, const SeenTile& tile,
                 ViewCell cell)
{
    constexpr auto out = static_cast<float>(projection::halfTile - 0.45);
    constexpr std::array<QVector3D, 4> onFace{{{0, 1.6f, -out}, {out, 1.6f, 0}, {0, 1.6f, out}, {-out, 1.6f, 0}}};

    const auto add = [&](const std::optional<LightSource>& light, QVector3D offset, float part) {
        if (light) {
            lamps.push_back({cell.across(), cell.ahead(), toVector(projection::centreOf(cell)) + offset,
                             colourOf(*light, state.tick, tile.place.tile) * part});
        }
    };
    for (size_t side = 0; side < onFace.size(); ++side) {
        for (const Decoration& decoration : tile.faces[side].decorations) {
            if (decoration.isLit)
                add(decoration.type->light, onFace[side] + toVector(decoration.shift), 1);
        }
    }
    for (const Decoration& decoration : tile.decorations) {
        if (decoration.isLit)
            add(decoration.type->light, QVector3D(0, 0.7f, 0) + toVector(decoration.shift), 1);
    }
    if (tile.door)
        add(tile.door->type->light, {0, 1, 0}, 1 - tile.openPart());

    // Of the items on a tile only the brightest shines, so that a hoard costs no more than one.
    std::optional<LightSource> brightest;
    for (auto pile = state.piles.lowerBound({tile.place}); pile != state.piles.end() && pile.key().place == tile.place;
         ++pile) {
        for (const ItemState& item : *pile) {
            const std::optional<LightSource> light = lightOfLoose(world.dungeon().catalogs.items[item.type]);
            if (light && (!brightest || light->strength > brightest->strength))
                brightest = light;
        }
    }
    add(brightest, {0, 0.5f, 0}, 1);
}

} // namespace

Lights findLights(const World& world, const GameState& state, const Surroundings& surroundings,
                  const std::vector<Figure>& figures)
{
    Lights lights{torchOf(partyLight(world, state), state.tick), {}};
    for (int ahead = Surroundings::nearest; ahead <= Surroundings::farthest; ++ahead) {
        for (int across = -Surroundings::widest; across <= Surroundings::widest; ++across) {
            if (const SeenTile& tile = surroundings.at(across, ahead); !tile.isRock)
                addFixtures(lights.lamps, world, state, tile, cellAt(across, ahead));
        }
    }
    for (const Figure& figure : figures) {
        if (!figure.light || !Surroundings::contains(figure.host))
            continue;
        const ViewPoint point{figure.point.x, std::max(figure.point.y, 0.9), figure.point.z};
        lights.lamps.push_back({figure.host.across(), figure.host.ahead(), toVector(point),
                                colourOf(*figure.light, state.tick, surroundings.at(figure.host).place.tile)});
    }
    return lights;
}

} // namespace dm
