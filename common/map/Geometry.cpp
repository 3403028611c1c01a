#include "common/map/Geometry.h"

#include "common/base/Names.h"

namespace dm {
namespace {

using Words = std::array<QStringView, 4>;

constexpr Words directionNames{u"north", u"east", u"south", u"west"};
constexpr Words cornerNames{u"nw", u"ne", u"se", u"sw"};

template <typename Enum>
std::optional<Enum> named(const Words& words, QStringView name)
{
    for (size_t i = 0; i < words.size(); ++i) {
        if (sameName(words[i], name))
            return static_cast<Enum>(i);
    }
    return std::nullopt;
}

} // namespace

QString nameOf(Direction direction)
{
    return directionNames[static_cast<size_t>(direction)].toString();
}

QString nameOf(Corner corner)
{
    return cornerNames[static_cast<size_t>(corner)].toString();
}

std::optional<Direction> directionNamed(QStringView name)
{
    return named<Direction>(directionNames, name);
}

std::optional<Corner> cornerNamed(QStringView name)
{
    return named<Corner>(cornerNames, name);
}

} // namespace dm
