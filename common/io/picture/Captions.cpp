#include "common/io/picture/Captions.h"

#include "common/base/Task.h"
#include "common/wiring/Settings.h"

#include <QCoreApplication>
#include <QSet>

namespace dm {
namespace {

class Captioner {
    Q_DECLARE_TR_FUNCTIONS(Captioner)

public:
    explicit Captioner(const Dungeon& dungeon) : m_dungeon(dungeon), m_parts(partsOf(dungeon))
    {
        for (const Part& part : m_parts) {
            if (!Task::goesOn())
                return;
            if (!part.details.id.isEmpty())
                m_named.insert(nameKey(part.details.id), &part);
        }
        for (const Wire& wire : dungeon.wires) {
            if (!Task::goesOn())
                return;
            if (const Part* target = m_named.value(nameKey(wire.to)))
                m_targets[nameKey(wire.from)].append({target, wire.action});
        }
    }

    QMap<Place, QString> captions() const
    {
        QMap<Place, QStringList> sentences;
        QMap<Place, QList<Content>> items;
        for (const Part& part : m_parts) {
            if (!Task::goesOn())
                return {};
            if (part.kind == PartKind::Item && !m_dungeon.isRock(part.place))
                items[part.place].append({m_dungeon.catalogs.items.idOf(part.type->name).value_or(ItemId()),
                                          part.details.params, part.details.contents});
            else if (const QString sentence = describe(part); !sentence.isEmpty())
                sentences[part.place].append(sentence);
        }
        for (const auto& [place, lying] : items.asKeyValueRange()) {
            if (!Task::goesOn())
                return {};
            sentences[place].append(list(lying));
        }
        QMap<Place, QString> made;
        for (auto&& [place, said] : sentences.asKeyValueRange()) {
            said.removeDuplicates();
            made.insert(place, said.join("; ").simplified());
        }
        return made;
    }

private:
    /// Such as "2 Arrow, Chest (Apple)".
    QString list(const QList<Content>& contents) const
    {
        QStringList names;
        for (const Content& content : contents) {
            const ItemType& type = m_dungeon.catalogs.items[content.type];
            names.append(type.name + quotation(type.text(content.params, u"Text")));
            if (!content.contents.isEmpty())
                names.last() += " (" + list(content.contents) + ')';
        }
        QStringList counted = names;
        counted.removeDuplicates();
        for (QString& name : counted)
            name = times(names.count(name), name);
        return counted.join(", ");
    }

    static QString times(qsizetype count, const QString& name)
    {
        return count > 1 ? QString::number(count) + " × " + name : name;
    }
    static QString quotation(const QString& text)
    {
        return text.trimmed().isEmpty() ? QString() : " “" + text.trimmed() + "”";
    }

    QString whereIs(Place place, int seenFrom) const
    {
        const QString tile = QString("%1,%2").arg(place.tile.x).arg(place.tile.y);
        return place.level == seenFrom ? tile : tr("%1 of %2").arg(tile, m_dungeon.levels[place.level].name);
    }

    static bool isLogic(const Part& part)
    {
        return part.type->mechanism >= MechanismKind::And && part.type->mechanism <= MechanismKind::Sound;
    }

    static QString nameOfTarget(const Part& part)
    {
        switch (part.type->mechanism) {
        case MechanismKind::TileChanger:
        case MechanismKind::WallChanger:
            return tr("a hidden way");
        case MechanismKind::MonsterSpawner:
            return tr("monsters");
        case MechanismKind::Spawner:
        case MechanismKind::Store:
            return tr("an item");
        default:
            return part.type->name;
        }
    }

    /// Such as "open Door 4,1". Empty for what a player would not notice.
    QString effectOn(const Part& part, const QSet<QString>& actions, Place from) const
    {
        const Part* aim = part.kind == PartKind::Device
                              ? m_named.value(nameKey(Settings(m_dungeon.catalogs, part).text(u"Target")), &part)
                              : &part;
        if (isLogic(part) || part.type->mechanism == MechanismKind::Area ||
            part.type->mechanism == MechanismKind::Plate || aim->place == from)
            return {};
        const QString verb = actions.size() == 1 && part.kind != PartKind::Device ? *actions.begin() + ' ' : QString();
        return verb + nameOfTarget(part) + ' ' + whereIs(aim->place, from.level);
    }

    /// What the part's wires come to in the end.
    QString effectsOf(const Part& source) const
    {
        constexpr qsizetype mostFollowed = 200;
        constexpr qsizetype mostNamed = 4;
        QList<const Part*> reached{&source};
        QHash<const Part*, QSet<QString>> actions;
        for (qsizetype next = 0; next < std::min(reached.size(), mostFollowed); ++next) {
            if (next > 0 && !isLogic(*reached[next]))
                continue;
            for (const auto& [target, action] :
                 m_targets.value(nameKey(reached[next]->details.id)).mid(0, mostFollowed)) {
                actions[target].insert(action);
                if (!reached.contains(target))
                    reached.append(target);
            }
        }
        QStringList effects;
        for (const Part* part : reached.sliced(1))
            effects.append(effectOn(*part, actions[part], source.place));
        effects.removeAll(QString());
        effects.removeDuplicates();
        if (effects.size() > mostNamed)
            effects = effects.first(mostNamed - 1) << tr("%1 more").arg(effects.size() - mostNamed + 1);
        return effects.isEmpty() ? QString() : " → " + effects.join(", ");
    }

    QString describeMonsters(const Part& part) const
    {
        const QString loot =
            part.details.contents.isEmpty() ? QString() : tr(" with %1").arg(list(part.details.contents));
        return times(part.count, part.type->name) + loot + effectsOf(part);
    }

    /// Empty if its stamp says all.
    QString describe(const Part& part) const
    {
        const Settings settings(m_dungeon.catalogs, part);
        const QString& name = part.type->name;
        const auto ifItWorks = [&](const QString& title) {
            const QString effects = effectsOf(part);
            return effects.isEmpty() ? effects : title + effects;
        };
        const auto wanting = [&](const QString& title, const QString& item) {
            return item.isEmpty() ? title : tr("%1 for %2").arg(title, item);
        };
        switch (part.type->mechanism) {
            using enum MechanismKind;
        case Monster:
            return describeMonsters(part);
        case Lock:
            return ifItWorks(wanting(name, times(settings.number(u"Count"), settings.text(u"Key"))));
        case Inscription:
            return quotation(settings.text(u"Text")) + effectsOf(part);
        case Portrait:
            return settings.text(u"Champion");
        case Teleporter: {
            const Part* target = m_named.value(nameKey(settings.text(u"Target")));
            return target && settings.flag(u"movesParty")
                       ? tr("%1 to %2").arg(name, whereIs(target->place, part.place.level))
                       : QString();
        }
        case Area:
            return ifItWorks(wanting(tr("Hidden plate"), settings.text(u"Item") + settings.text(u"Carrying")));
        case UseTrigger:
            return ifItWorks(wanting(tr("The %1 wall").arg(settings.text(u"Side")), settings.text(u"Item")));
        default:
            return isLogic(part) || part.kind == PartKind::Item ? QString()
                                                                : ifItWorks(wanting(name, settings.text(u"Item")));
        }
    }

    const Dungeon& m_dungeon;
    const QList<Part> m_parts;
    QHash<QString, const Part*> m_named;
    /// Each wire's target and action, by the id of its source.
    QHash<QString, QList<std::pair<const Part*, QString>>> m_targets;
};

} // namespace

QMap<Place, QString> captionsOf(const Dungeon& dungeon)
{
    return Captioner(dungeon).captions();
}

} // namespace dm
