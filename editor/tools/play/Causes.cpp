#include "editor/tools/play/Causes.h"

#include "common/wiring/Terminals.h"

#include <QCoreApplication>

namespace dm::editor {
namespace {

constexpr int mostCauses = 400;
constexpr qsizetype deepest = 32;

bool holds(const QList<Content>& contents, ItemId type)
{
    return std::ranges::any_of(contents,
                               [&](const Content& each) { return each.type == type || holds(each.contents, type); });
}

template <typename Type>
QString namesWhere(const Catalog<Type>& catalog, const auto& isWanted)
{
    QStringList names;
    for (const Type& type : catalog.types()) {
        if (isWanted(type))
            names.append(type.name);
    }
    return names.join(", ");
}

class Tracer {
    Q_DECLARE_TR_FUNCTIONS(Tracer)

public:
    explicit Tracer(const Document& document) : m_dungeon(document.dungeon()), m_ids(document.ids()) {}

    Cause trace(const ObjectRef& object, const QString& detail)
    {
        Cause cause = rowFor(object, detail);
        if (m_path.contains(object))
            cause.causes.append({tr("A loop, back to where this branch has been")});
        else if (m_traced.contains(object))
            cause.causes.append({tr("Traced above")});
        else if (m_path.size() >= deepest)
            cause.causes.append({tr("There is more: ask about this one")});
        else
            cause.causes = causesOf(object);
        return cause;
    }

private:
    Cause rowFor(const ObjectRef& object, const QString& detail)
    {
        ++m_count;
        const QString& type = typeOf(m_dungeon, object).name;
        const QString id = detailsOf(m_dungeon, object).id;
        const TilePos pos = object.place.tile;
        QString title = id.isEmpty() ? tr("%1 at %2, %3").arg(type, QString::number(pos.x), QString::number(pos.y))
                                     : titleOf(typeOf(m_dungeon, object), id);
        if (!m_path.isEmpty() && object.place.level != m_path.last().place.level)
            title = tr("%1 on %2").arg(title, m_dungeon.levels[object.place.level].name);
        return {title, detail, object};
    }

    QList<Cause> causesOf(const ObjectRef& object)
    {
        m_path.append(object);
        m_traced.append(object);
        QList<Cause> causes = meansOf(object);
        for (const auto& [source, detail] : wiresInto(object) + aimersAt(object)) {
            if (m_count >= mostCauses) {
                causes.append({tr("There is more than can be shown")});
                break;
            }
            causes.append(trace(source, detail));
        }
        if (causes.isEmpty())
            causes.append({.title = tr("Nothing can change it"), .isDeadEnd = true});
        m_path.removeLast();
        return causes;
    }

    using Sources = QList<std::pair<ObjectRef, QString>>;

    /// All the wires of one source are one cause. Those that play would ignore are left out.
    Sources wiresInto(const ObjectRef& object) const
    {
        const QString id = detailsOf(m_dungeon, object).id;
        if (id.isEmpty() || m_ids.find(id) != object)
            return {};
        const Terminals target(settingsOf(m_dungeon, object));
        Sources sources;
        for (const qsizetype index : m_ids.wiresOf(id)) {
            const Wire& wire = m_dungeon.wires[index];
            const std::optional<ObjectRef> from = m_ids.find(wire.from);
            if (!from || !sameName(wire.to, id) || !target.actionNamed(wire.action) ||
                !Terminals(settingsOf(m_dungeon, *from)).cueNamed(wire.event))
                continue;
            QString words = tr("%1 → %2").arg(wire.event, wire.action);
            if (wire.delay > 0)
                words = tr("%1 after %2 ticks").arg(words, QString::number(wire.delay));
            if (const auto known = std::ranges::find(sources, *from, &Sources::value_type::first);
                known != sources.end())
                known->second += ", " + words;
            else
                sources.append({*from, words});
        }
        return sources;
    }

    /// What acts on it through a parameter or by standing there, and not through a wire.
    Sources aimersAt(const ObjectRef& object) const
    {
        QList<Place> near{object.place};
        if (const Place behind = object.place.moved(object.side);
            object.kind == PartKind::Wall && contains(m_dungeon, behind))
            near.append(behind);
        std::set<Place> places(near.cbegin(), near.cend());
        for (const Place place : std::as_const(near)) {
            for (const QString& key : m_ids.keysAt(place))
                places.merge(m_ids.mentionersOf(key));
        }
        Sources sources;
        for (const Place place : places) {
            forEachDetailed(m_dungeon, place, [&](const ObjectRef& other, const TypeDef&, const Details&) {
                if (const QString effect = other == object ? QString() : effectOf(other, object); !effect.isEmpty())
                    sources.append({other, effect});
            });
        }
        return sources;
    }

    /// Empty if it has none.
    QString effectOf(const ObjectRef& aimer, const ObjectRef& object) const
    {
        const Settings set = settingsOf(m_dungeon, aimer);
        const MechanismKind kind = typeOf(m_dungeon, object).mechanism;
        const ObjectRef target = m_ids.find(set.text(u"Target")).value_or(ObjectRef::tile(aimer.place));
        switch (set.kind()) {
        case MechanismKind::TileChanger:
            return ObjectRef::tile(target.place) == object ? tr("turns it into %1").arg(set.text(u"Tile")) : QString();
        case MechanismKind::WallChanger: {
            const Direction side = directionNamed(set.text(u"Side")).value_or(Direction::North);
            const FacePlace face{target.place, target.kind == PartKind::Wall ? target.side : side};
            const bool isHit = ObjectRef::face(face) == object ||
                               (set.flag(u"bothFaces") && ObjectRef::face(face.reverse()) == object);
            return isHit ? tr("turns it into %1").arg(set.text(u"Wall")) : QString();
        }
        case MechanismKind::Spawner:
        case MechanismKind::Store: {
            const bool isOnPlate = kind == MechanismKind::Plate && target.place == object.place;
            return isOnPlate || (kind == MechanismKind::Alcove && target == object) ? tr("puts an item there")
                                                                                    : QString();
        }
        case MechanismKind::Launcher:
            return m_ids.find(set.text(u"Store")) == object ? tr("shoots its items") : QString();
        default:
            return {};
        }
    }

    /// How it is worked with no wire.
    QList<Cause> meansOf(const ObjectRef& object)
    {
        const Settings set = settingsOf(m_dungeon, object);
        switch (set.kind()) {
            using enum MechanismKind;
        case Door:
            return meansOfDoor(set);
        case Plate:
        case Area:
            return meansOfSensor(set);
        case Button:
        case Lever:
        case Fountain:
        case Inscription:
        case Portrait:
        case Altar:
        case UseTrigger:
            return {{tr("The party uses it")}};
        case Lock:
            return {need(set.text(u"Key"), set.number(u"Count"), tr("put into it"))};
        case Alcove:
            return {need(set.text(u"Item"), set.number(u"Count"), tr("put in or taken out"))};
        case Receptor:
            return {need(set.text(u"Item"), 1, tr("thrown or launched at it"))};
        case Monster:
        case MonsterSpawner:
            return {{tr("Its monsters are killed")}};
        case Switch:
            return set.flag(u"isLocked") ? QList<Cause>() : QList<Cause>{{tr("The party or a train throws it")}};
        case Cart:
            return {{tr("The party climbs in or out, or it meets another wagon")}};
        case Engine:
            return {{tr("It meets another wagon")}};
        case Timer:
            return set.flag(u"isRunning") ? QList<Cause>{{tr("It runs from the start")}} : QList<Cause>();
        default:
            return {};
        }
    }

    QList<Cause> meansOfDoor(const Settings& set) const
    {
        const Catalogs& catalogs = m_dungeon.catalogs;
        QList<Cause> means;
        const auto addIfAny = [&](const QString& title, const QString& names) {
            if (!names.isEmpty())
                means.append({title, names});
        };
        if (set.flag(u"hasButton")) {
            means.append({tr("Its own button")});
            addIfAny(tr("A spell that presses the button"), namesWhere(catalogs.spells, [](const SpellType& spell) {
                         return spell.kind == SpellType::Kind::Knock;
                     }));
            addIfAny(tr("A monster that presses the button"),
                     namesWhere(catalogs.monsters, [](const MonsterType& monster) { return monster.opensDoors; }));
        }
        if (set.flag(u"isBreakable")) {
            means.append({tr("Chopping it down"), tr("with weapons or missiles")});
            addIfAny(tr("A spell that breaks it"), namesWhere(catalogs.spells, [](const SpellType& spell) {
                         return spell.kind == SpellType::Kind::Bolt && spell.blow.damage > 0 &&
                                spell.blow.harm != Harm::Poison && spell.blow.harm != Harm::Spirit;
                     }));
        }
        return means;
    }

    QList<Cause> meansOfSensor(const Settings& set)
    {
        QList<Cause> means;
        if (set.flag(u"byParty")) {
            const QString facing = set.text(u"Facing");
            means.append(
                {tr("The party steps on or off"), directionNamed(facing) ? tr("facing %1").arg(facing) : QString()});
            if (const QString carried = set.text(u"Carrying"); !carried.isEmpty())
                means.last().causes.append(need(carried, 1, tr("which it must carry")));
        }
        if (set.flag(u"byMonsters"))
            means.append({tr("A monster steps on or off")});
        if (set.flag(u"byWagons") && hasWagons())
            means.append({tr("A wagon rolls on or off")});
        if (set.flag(u"byItems"))
            means.append(need(set.text(u"Item"), 1, tr("put down or taken up")));
        return means;
    }

    bool hasWagons()
    {
        if (m_hasWagons)
            return *m_hasWagons;
        bool isFound = false;
        forEachDetailed(m_dungeon, [&](const ObjectRef&, const TypeDef& type, const Details&) {
            isFound = isFound || isWagon(type.mechanism);
        });
        m_hasWagons = isFound;
        return isFound;
    }

    /// Some items, and where they are to be had. An empty name is any item.
    Cause need(const QString& name, int count, const QString& detail)
    {
        const QString item = name.isEmpty() ? tr("Any item") : name;
        Cause cause{count > 1 ? tr("%1 × %2").arg(item, QString::number(count)) : item, detail};
        if (name.isEmpty())
            return cause;
        if (const std::optional<ItemId> type = m_dungeon.catalogs.items.idOf(name))
            cause.causes = suppliesOf(*type);
        if (cause.causes.isEmpty())
            cause.causes.append({.title = tr("The dungeon has none"), .isDeadEnd = true});
        return cause;
    }

    QList<Cause> suppliesOf(ItemId item)
    {
        const Catalogs& catalogs = m_dungeon.catalogs;
        QList<Cause> supplies;
        forEachDetailed(m_dungeon, [&](const ObjectRef& object, const TypeDef& type, const Details& details) {
            if (m_count >= mostCauses && !supplies.isEmpty())
                return;
            const auto names = [&](QStringView param) {
                return catalogs.items.idOf(Settings(catalogs, type, details.params).text(param)) == item;
            };
            const bool mayDrop = object.kind == PartKind::Monster &&
                                 std::ranges::count(catalogs.monsters[groupAt(m_dungeon, object).type].loot, item,
                                                    &MonsterType::Loot::item) > 0;
            if (&type == &catalogs.items[item])
                supplies.append(rowFor(object, {}));
            else if (holds(details.contents, item))
                supplies.append(rowFor(object, tr("has one")));
            else if (mayDrop)
                supplies.append(rowFor(object, tr("may drop one")));
            else if (type.mechanism == MechanismKind::Spawner && names(u"Item"))
                supplies.append(trace(object, tr("makes one")));
            else if (type.mechanism == MechanismKind::Launcher && names(u"Missile"))
                supplies.append(trace(object, tr("shoots one")));
        });
        const QString bearers =
            namesWhere(catalogs.champions, [&](const ChampionType& champion) { return champion.kit.contains(item); });
        if (!bearers.isEmpty())
            supplies.append({tr("A champion's kit"), bearers});
        return supplies;
    }

    const Dungeon& m_dungeon;
    const IdIndex& m_ids;
    QList<ObjectRef> m_path; ///< From the subject to what is being traced.
    QList<ObjectRef> m_traced;
    int m_count = 0;
    std::optional<bool> m_hasWagons;
};

bool isOnAny(const Cause& cause, const std::set<Place>& places)
{
    return (cause.object && places.contains(cause.object->place)) ||
           std::ranges::any_of(cause.causes, [&](const Cause& inner) { return isOnAny(inner, places); });
}

} // namespace

Cause traceCauses(const Document& document, const ObjectRef& subject)
{
    return Tracer(document).trace(subject, {});
}

bool mayAlter(const Document& document, const ChangeEvent& event, const Cause& answer)
{
    return event.isSweeping() || !event.ids.isEmpty() || isOnAny(answer, {event.cells.begin(), event.cells.end()}) ||
           std::ranges::any_of(event.cells,
                               [&](Place place) { return !thingsAt(document.dungeon(), place).isEmpty(); });
}

} // namespace dm::editor
