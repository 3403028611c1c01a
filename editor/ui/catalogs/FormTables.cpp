#include "editor/ui/catalogs/FormTables.h"

#include "editor/document/catalogs/xml/CatalogText.h"

#include <QCoreApplication>

namespace dm::editor {
namespace {

class FormTables {
    Q_DECLARE_TR_FUNCTIONS(FormTables)

public:
    static KindInfo kind(TypeKind which);
    /// By "tag/attribute", or by the attribute alone where it means the same everywhere.
    static QHash<QString, FieldWords> fields();

private:
    static QList<PictureSlot> surfacePictures(const QString& lookHint);
    static QList<PictureSlot> onePicture(const QString& hint) { return {{"image", tr("Picture"), hint}}; }
};

QList<PictureSlot> FormTables::surfacePictures(const QString& lookHint)
{
    return {{"look", tr("In the view"), lookHint},
            {"activeLook", tr("While it is on"), tr("Shown instead while it is pressed, open or lit.")},
            {"image", tr("On the map"), tr("For the editor's map and palette.")}};
}

KindInfo FormTables::kind(TypeKind which)
{
    const FormSection light{tr("Light"), tr("Add one to make it glow."), parseElement(R"(<light colour="#ffb060"/>)")};
    const FormSection params{tr("Parameters"), tr("Values that are set for each one on the map."),
                             parseElement(R"(<param type="bool"/>)"), Params::maxEntries};
    const FormSection resists{tr("Resistances"), tr("Percent off each kind of harm."), {"resists"}};
    switch (which) {
    case TypeKind::Tile:
        return {tr("Tiles"),
                tr("Tile"),
                parseElement(R"(<tile behaviour="floor"/>)"),
                surfacePictures(tr("One flat picture, laid on the floor.")),
                {params, light}};
    case TypeKind::Wall:
        return {tr("Walls"),
                tr("Wall"),
                parseElement(R"(<wall behaviour="solid"/>)"),
                surfacePictures(tr("One flat picture, hung on the wall.")),
                {params, light}};
    case TypeKind::Door:
        return {tr("Doors"),
                tr("Door"),
                {"door"},
                onePicture(tr("One flat picture of the leaf is enough.")) +
                    QList<PictureSlot>{{"image1", tr("One tile away"), {}, true},
                                       {"image2", tr("Two tiles away"), {}, true},
                                       {"image3", tr("Three tiles away"), {}, true}},
                {light}};
    case TypeKind::WallOrnate:
        return {tr("Wall ornates"),
                tr("Wall Ornate"),
                {"ornate"},
                onePicture(tr("One flat picture, seen from the front.")),
                {light}};
    case TypeKind::FloorOrnate:
        return {tr("Floor ornates"),
                tr("Floor Ornate"),
                {"floor_ornate"},
                onePicture(tr("One flat picture, seen from above.")),
                {light}};
    case TypeKind::DoorOrnate:
        return {tr("Door ornates"),
                tr("Door Ornate"),
                {"door_ornate"},
                onePicture(tr("One flat picture, for the leaf.")),
                {light}};
    case TypeKind::WallSet:
        return {tr("Wall sets"),
                tr("Wall Set"),
                {"wallset"},
                onePicture(tr("One flat picture. Ctrl+E gives it to a level.")),
                {}};
    case TypeKind::Item:
        return {tr("Items"),
                tr("Item"),
                {"item"},
                onePicture(tr("For the floor, the hand and the pack.")),
                {{tr("Actions"), tr("What it does in a champion's hand."), {"action", {{"name", tr("Strike")}}}, 3},
                 {tr("Impact"), tr("Its blow when it is thrown or launched."), {"impact"}},
                 {tr("Eaten or drunk"), tr("What a helping gives."), {"gives"}},
                 resists,
                 {tr("Bonuses"), tr("Points for whoever wears it."), {"bonus"}},
                 light,
                 params}};
    case TypeKind::Monster:
        break;
    }
    return {tr("Monsters"),
            tr("Monster"),
            {"monster"},
            onePicture(tr("One picture, seen from the front, is enough.")),
            {{tr("Attacks"), tr("It uses the first that can reach."), {"attack"}, 3},
             {tr("Loot"), tr("Dropped by each that dies."), parseElement(R"(<loot item="Gold Coin"/>)"),
              Params::maxEntries},
             resists,
             {tr("Sounds"), tr("Its own voice."), {"sounds"}},
             light,
             params}};
}

QHash<QString, FieldWords> FormTables::fields()
{
    const QString ticks = tr(" ticks");
    const QString tiles = tr(" tiles");
    const QString seconds = tr(" s");
    const QString percent = tr("%");
    return {
        {"aliases", {tr("Other names that find it, split by semicolons. Renaming adds the old name.")}},
        {"hint", {tr("A sentence for its tooltip.")}},
        {"behaviour", {tr("What it does in play. It brings its parameters along.")}},
        {"ambience", {tr("The sound of a level that names none.")}},
        {"colour", {tr("The colour of the light.")}},
        {"light/strength", {tr("Against a wall torch."), percent}},
        {"flicker", {tr("How much it wavers."), percent}},
        {"ticks", {tr("The time to open or close. There are 30 ticks a second."), ticks}},
        {"seeThrough", {tr("The shut leaf has gaps.")}},
        {"bars", {tr("Small items fly through the shut leaf.")}},
        {"door/health", {tr("The damage that breaks one that is breakable.")}},
        {"small", {tr("It flies between bars, and fits a pouch.")}},
        {"range", {tr("How far it flies."), tiles}},
        {"weight", {tr("In tenths of a kilogram."), tr(" × 100 g")}},
        {"wear", {tr("Where its armour, evasion, resistances and bonuses count.")}},
        {"armour", {tr("Points against edges, points and blunt blows.")}},
        {"evasion", {tr("Taken off an attacker's chance to hit."), percent}},
        {"ammunition", {tr("The word by which what shoots finds what is shot.")}},
        {"item/cloud", {tr("It bursts into this where it lands.")}},
        {"doses", {tr("Helpings, or a wand's charges.")}},
        {"burns", {tr("How long it gives its light in a champion's hand."), seconds}},
        {"leaves", {tr("What it becomes when it is used up.")}},
        {"fills", {tr("What a fountain makes of it.")}},
        {"capacity", {tr("How many items it holds.")}},
        {"size", {tr("Four, two or one fit on a tile.")}},
        {"monster/health", {tr("Of each in the group.")}},
        {"shield", {tr("Its chance to block a physical hit from the front."), percent}},
        {"stepTicks", {tr("The time for a step. There are 30 ticks a second."), ticks}},
        {"sight", {tr("How far it sees in full light."), tiles}},
        {"hearing", {tr("How far it hears."), tiles}},
        {"flies", {tr("It crosses pits and presses no plates.")}},
        {"ghostly", {tr("It passes doors and gratings.")}},
        {"opensDoors", {tr("Those that have a button.")}},
        {"flanks", {tr("It goes for the party's side.")}},
        {"steadfast", {tr("It cannot be stunned or frightened.")}},
        {"fleesAlone", {tr("It runs when the rest of its group have died.")}},
        {"fleesBelow", {tr("It runs when it is hit below this much of its health."), percent}},
        {"keepsAway", {tr("It backs off this far between attacks."), tiles}},
        {"rooted", {tr("It turns, but never steps.")}},
        {"regenerates", {tr("Health that comes back each second, unless it is poisoned.")}},
        {"monster/cloud", {tr("Left where one dies.")}},
        {"chance", {tr("For each that dies."), percent}},
        {"skill", {tr("The skill that it trains.")}},
        {"level", {tr("The level that it needs in that skill.")}},
        {"damage", {tr("The average.")}},
        {"poison", {tr("Damage that follows, a point a second.")}},
        {"stun", {tr("How long the victim cannot act."), ticks}},
        {"drain", {tr("Mana that it takes from a champion.")}},
        {"pierces", {tr("Armour and shields do not stop it.")}},
        {"accuracy", {tr("Added to the chance to hit."), percent}},
        {"windUp", {tr("How long it shows the attack coming."), ticks}},
        {"cooldown", {tr("The pause after it."), ticks}},
        {"action/stamina", {tr("What it costs.")}},
        {"action/mana", {tr("What it costs.")}},
        {"reach", {tr("It works from the back rank, or a monster's hits that rank.")}},
        {"sweeps", {tr("It hits all on the tile, or a monster's lands on any tile around.")}},
        {"sideways", {tr("It lands beside and behind the monster too.")}},
        {"cures", {tr("It cures poison.")}},
        {"charm", {tr("A good effect that lasts for some seconds.")}},
        {"gives/strength", {tr("Of the charm: points of armour or might, or else percent.")}},
        {"seconds", {tr("How long the charm lasts."), seconds}},
        {"resists", {tr("Below 0 it is a weakness."), percent}},
    };
}

} // namespace

KindInfo infoOf(TypeKind kind)
{
    return FormTables::kind(kind);
}

FieldWords wordsFor(const QString& tag, const QString& attribute)
{
    static const QHash<QString, FieldWords> fields = FormTables::fields();
    return fields.value(tag + '/' + attribute, fields.value(tag, fields.value(attribute)));
}

bool appliesTo(const XmlElement& element, const QString& attribute)
{
    using enum Attack::Kind;
    static const QHash<QString, QStringList> useless{
        {"action", {"windUp", "sideways", "missile"}},
        {"attack", {"name", "skill", "level", "stamina", "mana", "ammunition"}},
        {"sounds", {"cast", "impact"}},
    };
    static const QHash<QString, QList<Attack::Kind>> onlyFor{
        {"ammunition", {Shoot}},
        {"missile", {Shoot}},
        {"spell", {Cast}},
        {"power", {Cast}},
        {"cloud", {Exhale}},
        {"gives", {Guard}},
        {"range", {Shoot, Throw, Cast}},
    };
    static const QStringList blow{"harm", "damage", "poison", "stun", "drain", "pierces", "accuracy", "sweeps"};
    if (useless.value(element.tag).contains(attribute))
        return false;
    if (element.tag != "action" && element.tag != "attack")
        return attribute != "gives";
    const Attack::Kind kind = fromWord<Attack::Kind>(element.attribute("kind").value_or("")).value_or(Strike);
    return onlyFor.value(attribute, {kind}).contains(kind) && (kind != Guard || !blow.contains(attribute));
}

} // namespace dm::editor
