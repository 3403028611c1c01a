#include "tools/bake/models/fittings/matched/Fitments.h"

#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/kinds/Recess.h"

namespace dm::bake::fitments {
namespace {

QString versionOf(const QString& image, const QString& wallSet)
{
    return wallSet.isEmpty() ? image : image + '/' + wallSet;
}

} // namespace

void addCavity(Model& model, const Material& material)
{
    constexpr double middle = (sill + crown) / 2;
    constexpr double halfHeight = layout::alcoveHeight / 2;
    model.part(material)
        .box({0, middle, -depth / 2 - 0.06}, {halfWidth + 0.1, halfHeight + 0.09, depth / 2 + 0.04})
        .carve()
        .box({0, middle, 0}, {halfWidth + 0.02, halfHeight + 0.02, depth});
}

Part& addSill(Model& model, const Material& material, double overhang)
{
    return model.part(material).box({0, sill - 0.05, (0.16 - depth) / 2},
                                    {halfWidth + overhang, 0.05, (0.16 + depth) / 2}, 0.018);
}

Part& addField(Model& model, const Material& material, Colour grime)
{
    const auto weather = [grime](Vec3 point, Surface& surface) {
        const double inset = std::min(field.x - std::abs(point.x), field.y - std::abs(point.y));
        surface.colour *= mix(all(1), grime, ramp(0.16, -0.06, inset + 0.4 * (clouds(point * Vec3{7, 3, 1}) - 0.5))) *
                          (0.86 + 0.28 * clouds(point * 16));
    };
    return model.part(material.painted(weather), {tabletCentre}).box({}, {field.x + 0.05, field.y + 0.05, 0.02});
}

void addAlcove(Sheet& sheet, const QString& wallSet, const Model& model)
{
    addWallRecess(sheet, versionOf("Alcove", wallSet), model, {-halfWidth - 0.03, sill - 0.03},
                  {halfWidth + 0.03, crown + 0.02});
}

void addInscription(Sheet& sheet, const QString& wallSet, const Model& model)
{
    addWallOrnate(sheet, versionOf("Inscription", wallSet), model);
}

void addHiddenButton(Sheet& sheet, const QString& wallSet, Model (*button)(bool isPressed))
{
    for (const bool isPressed : {false, true}) {
        const QString name = versionOf(isPressed ? "Hidden_Button_Pressed" : "Hidden_Button", wallSet);
        // An outline would give it away.
        addWallTracery(sheet, name, button(isPressed));
    }
}

} // namespace dm::bake::fitments
