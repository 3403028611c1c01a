#include "common/io/dat/Stages.h"
#include "common/io/dat/sensors/Face.h"

namespace dm::dat {
namespace {

/// Decides what a face's one fitting is, and puts its items where they belong.
class FaceBuilder {
    Q_DECLARE_TR_FUNCTIONS(FaceBuilder)

public:
    /// `store` is the id of the square's Store, which is made when it is first needed.
    FaceBuilder(Face& face, QString& store) : m_face(face), m_store(store), m_objects(face.objects) {}

    void build()
    {
        if (m_face.isAlcove(m_face.look))
            buildAlcove();
        for (const Sensor& sensor : m_face.sensors)
            buildFitting(sensor);
        if (m_face.kindOf(m_face.look) == MechanismKind::Fountain)
            m_face.fit(m_face.look.as);
        for (const Text& text : m_face.texts)
            buildInscription(text);
        if (!m_isAlcove)
            buildClicks(m_face);
        buildDecoration();
        buildSecretAlcove();
        placeObjects();
    }

private:
    const QString& store()
    {
        if (m_store.isEmpty())
            m_store = m_face.site.addDevice(m_face.wall, "Store");
        return m_store;
    }

    Condition fillingOf(const QString& alcove)
    {
        const Pin filled{alcove, "filled"};
        return {.whenTrue = {m_objects.isEmpty() ? filled : m_face.board.afterStart(m_face.wall, filled)},
                .whenFalse = {{alcove, "emptied"}},
                .isSilent = true,
                .local = m_face.rotation.turn()};
    }

    /// In an alcove the sensors that would be clicked sense items instead.
    void buildAlcove()
    {
        m_isAlcove = true;
        const QList<Sensor> sensing = those(m_face.sensors, isClicked);
        if (sensing.isEmpty() && m_face.kindOf(m_face.look) == MechanismKind::Altar) {
            m_face.fit(m_face.look.as);
            m_isAltar = true;
            return;
        }
        if (m_face.kindOf(m_face.look) == MechanismKind::Altar)
            m_face.site.report.approximated(tr("An altar that senses items is an alcove, and revives nobody."),
                                            m_face.front);
        const auto wanted = [&](const Sensor& sensor) {
            return sensor.onWall() == WallSense::Click ? QString() : m_face.site.itemWithCode(sensor.data);
        };
        const QString item = sensing.isEmpty() ? QString() : wanted(sensing.first());
        const QString id = m_face.fit("Alcove", {{u"Item", item}, {u"Capacity", 100}}).value_or(QString());
        m_holdsItems = true;
        const Condition condition = sensing.isEmpty() ? Condition() : fillingOf(id);
        for (const Sensor& sensor : sensing) {
            if (isOneOf(sensor, {WallSense::Click, WallSense::ClickWithAny}) && wanted(sensor) == item)
                m_face.board.send(m_face.wall, sensor, condition.invertedIf(sensor.isInverted));
            else
                m_face.site.leaveOutSensor(
                    tr("A sensor in an alcove that senses other items than the first there does."), m_face.front);
        }
    }

    void buildFitting(const Sensor& sensor)
    {
        using enum WallSense;
        if (isLauncher(sensor))
            buildLauncher(sensor);
        else if (isOneOf(sensor, {Gate, Counter}))
            buildLogic(m_face.site, m_face.board, m_face.wall, sensor, m_face.rotation.turn());
        else if (sensor.onWall() == Holder)
            buildHolder(sensor);
        else if (sensor.onWall() == Portrait)
            buildPortrait();
        else if (sensor.onWall() == Ending)
            buildEndingAfter(sensor.delay);
        else if (sensor.onWall() > Ending)
            m_face.site.leaveOutSensor(tr("A wall sensor of the unknown type %1.").arg(sensor.type), m_face.wall);
    }

    void buildEndingAfter(int seconds)
    {
        const QString relay = m_face.site.addDevice(m_face.wall, "Relay", {{u"isOnce", true}});
        m_face.site.wire(Pin{relay, "fired"}, buildEnding(m_face.site, m_face.wall),
                         seconds * 6 * ticksPerOriginalTick);
        for (const Direction side : allDirections)
            m_face.board.listenForAny({m_face.wall, side}, {relay, "fire"});
    }

    void buildPortrait()
    {
        const QString champion = m_face.site.cast.champions.value(m_face.address());
        if (!m_face.fit("Portrait", {{u"Champion", champion}, {u"hasOwnKit", champion.isEmpty()}})) {
            m_face.leaveOutCrowded();
            return;
        }
        if (champion.isEmpty())
            m_face.site.report.approximated(tr("A portrait whose champion is not described has one of ours."),
                                            m_face.front);
        const FacePos pos{m_face.front.tile, m_face.seenOn()};
        Details details = m_face.site.level(m_face.front).details(pos);
        details.contents = m_face.site.contentsOf(std::exchange(m_objects, {}), m_face.front);
        m_face.site.level(m_face.front).setDetails(pos, details);
    }

    void buildHolder(const Sensor& sensor)
    {
        const QString item = m_face.site.itemWithCode(sensor.data);
        const ItemType* type = m_face.site.dungeon.catalogs.items.find(item);
        const std::optional<QString> id = m_face.fit(type && type->burnSeconds > 0 ? "Sconce" : "Alcove",
                                                     {{u"Item", item}, {u"Accepts", item}, {u"Capacity", 1}});
        if (!id) {
            m_face.leaveOutCrowded();
            return;
        }
        m_holdsItems = true;
        if (m_face.kindOf(m_face.look) != MechanismKind::Alcove && (!type || type->burnSeconds == 0))
            m_face.site.report.approximated(
                tr("A wall that hides an item is an alcove, which shows it and takes it back."), m_face.front);
        if (sensor.isLocal && sensor.rotates())
            return;
        Condition condition = fillingOf(*id);
        if (sensor.effect != Effect::Hold)
            condition.whenTrue += condition.whenFalse;
        m_face.board.send(m_face.wall, sensor, condition);
    }

    void buildLauncher(const Sensor& sensor)
    {
        using enum WallSense;
        const int energy = sensor.extra & 255;
        const int loss = sensor.extra >> 8; // At every half tile.
        Values values{
            {u"Lane", QString(isOneOf(sensor, {LaunchTwoItems, LaunchTwoSpells, LaunchTwoStored}) ? "both" : "right")},
            {u"Range", loss == 0 ? limits::levelSide : std::max(energy / loss / 2, 1)}};
        QString missile;
        if (isOneOf(sensor, {LaunchSpell, LaunchTwoSpells})) {
            missile = m_face.site.roles.spells.value(sensor.data).as;
            values.insert(values.end(), {{u"Spell", missile}, {u"Power", 1 + energy / 86}});
        } else if (isOneOf(sensor, {LaunchItem, LaunchTwoItems})) {
            missile = m_face.site.itemWithCode(sensor.data);
            values.insert(values.end(), {{u"Missile", missile}, {u"leavesItems", true}});
        } else {
            missile = store();
            values.emplace_back(u"Store", missile);
        }
        if (missile.isEmpty()) {
            m_face.site.leaveOutSensor(tr("A launcher of the unknown missile %1.").arg(sensor.data), m_face.wall);
            return;
        }
        const std::optional<QString> id = m_face.fit("Launcher", values);
        if (!id) {
            m_face.leaveOutCrowded();
            return;
        }
        Pin trigger{*id, "fire"};
        if (sensor.isOnce) {
            const QString relay = m_face.site.addDevice(m_face.wall, "Relay", {{u"isOnce", true}});
            m_face.site.wire(Pin{relay, "fired"}, std::exchange(trigger, {relay, "fire"}));
        }
        m_face.board.listenForAny(m_face.address(), trigger);
    }

    void buildInscription(const Text& text)
    {
        const bool mayShow = text.isVisible || m_face.board.expectsAny(m_face.address());
        const std::optional<QString> id =
            mayShow ? m_face.fit("Inscription", {{u"Text", text.words}, {u"isEnabled", text.isVisible}}) : std::nullopt;
        if (id)
            m_face.board.listenToShow(m_face.address(), *id, text.isVisible);
        else if (mayShow && m_face.isSeen())
            m_face.site.report.leftOut(tr("A text on a face that has no room for it: %1").arg(inQuotes(text.words)),
                                       m_face.front);
        else
            m_face.site.report.leftOut(tr("A text that is never shown."), m_face.wall);
    }

    /// What is left when nothing on the face works.
    void buildDecoration()
    {
        if (!m_face.look.ornate.isEmpty())
            m_face.fit("Simple", {{u"Ornate", m_face.look.ornate}});
        else if (m_face.kindOf(m_face.look) == MechanismKind::Lock)
            m_face.fit(m_face.look.as, {{u"isEnabled", false}});
        else if (!m_face.look.as.isEmpty())
            m_face.fit(m_face.look.as);
    }

    /// An alcove that comes or goes as the sensors change places.
    void buildSecretAlcove()
    {
        if (!m_face.isSeen() || !m_face.showsAlcove(!m_isAlcove) || m_face.rotation.orders().isEmpty())
            return;
        const QString changer = m_face.site.addDevice(m_face.front, "Wall Changer",
                                                      {{u"Side", nameOf(m_face.seenOn())},
                                                       {u"Wall", QString(m_isAlcove ? "Simple" : "Alcove")},
                                                       {u"bothFaces", false}});
        for (const auto& [event, last] : m_face.rotation.orders())
            m_face.site.wire(event, {changer, m_face.isAlcove(m_face.sensors[last]) == m_isAlcove ? "reset" : "fire"});
        m_holdsItems = m_holdsItems || !m_isAlcove;
    }

    void placeObjects()
    {
        for (Object object : std::as_const(m_objects)) {
            if (m_holdsItems) {
                m_face.site.addItem(m_face.front, object, m_face.seenOn());
            } else if (m_isAltar) {
                object.cell = static_cast<int>(aheadLeft(m_face.seenOn()));
                m_face.site.addItem(m_face.front, object);
                m_face.site.report.approximated(tr("What lay on an altar lies before it."), m_face.front);
            } else {
                store();
                m_face.site.addItem(m_face.wall, object);
            }
        }
    }

    Face& m_face;
    QString& m_store;
    QList<Object> m_objects; ///< Those that are yet to be placed.
    bool m_isAlcove = false; ///< At the start, in the original.
    bool m_isAltar = false;
    bool m_holdsItems = false;
};

} // namespace

void buildWalls(Worksite& site, Switchboard& board)
{
    site.file.forEachSquare([&](Place place, const Square& square) {
        if (!square.isWall())
            return;
        QString store;
        for (const Direction side : allDirections) {
            Face face(site, board, place, side);
            FaceBuilder(face, store).build();
        }
    });
}

} // namespace dm::dat
