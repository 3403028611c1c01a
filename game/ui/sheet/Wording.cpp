#include "game/ui/sheet/Wording.h"

#include "game/ui/sheet/Descriptions.h"

#include <QCoreApplication>

namespace dm {
namespace {

struct Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    static PerEach<Attribute, QString> attributes()
    {
        return {{tr("Strength"), tr("Dexterity"), tr("Wisdom"), tr("Vitality")}};
    }
    static PerEach<Skill, QString> skills() { return {{tr("Arms"), tr("Guile"), tr("Faith"), tr("Sorcery")}}; }
    static PerEach<Harm, QString> harms()
    {
        return {
            {tr("Edge"), tr("Point"), tr("Blunt"), tr("Fire"), tr("Frost"), tr("Shock"), tr("Poison"), tr("Spirit")}};
    }
    static PerEach<Charm, QString> charms()
    {
        return {{tr("Light"), tr("Armour"), tr("Fire ward"), tr("Cold ward"), tr("Might"), tr("Haste"),
                 tr("Featherfall"), tr("Stone sight"), tr("Veil")}};
    }

    static QList<Ill> ills(const Champion& champion, const Stats& stats)
    {
        if (!champion.isAlive())
            return {{{}, tr("Dead"), tr("Bring the champion's bones to an altar.")}};
        const QString wasting = tr("Wastes away, and does not recover.");
        QList<Ill> ills;
        const auto add = [&ills](bool isSo, const Ill& ill) {
            if (isSo)
                ills << ill;
        };
        const auto isLow = [](int store) { return store > 0 && store <= Champion::peckish; };
        add(champion.poison > 0, {"poison", tr("Poisoned"), tr("This much damage is still to come, a point a second."),
                                  QString::number(champion.poison)});
        add(champion.food == 0, {"hunger", tr("Starving"), wasting});
        add(champion.water == 0, {"thirst", tr("Parched"), wasting});
        add(stats.isOverloaded(), {"overload", tr("Overloaded"), tr("Slows the party, and tires at every step.")});
        add(stats.isWeary, {{}, tr("Weary"), tr("Blows are a third weaker.")});
        add(isLow(champion.food), {"hunger", tr("Hungry"), tr("Will soon be starving.")});
        add(isLow(champion.water), {"thirst", tr("Thirsty"), tr("Will soon be parched.")});
        return ills;
    }
};

} // namespace

QString titleOf(Attribute attribute)
{
    return Wording::attributes()[attribute];
}

QString titleOf(Skill skill)
{
    return Wording::skills()[skill];
}

QString titleOf(Harm harm)
{
    return Wording::harms()[harm];
}

QString titleOf(Charm charm)
{
    return Wording::charms()[charm];
}

QList<Ill> illsOf(const Champion& champion, const Stats& stats)
{
    return Wording::ills(champion, stats);
}

bool isEaten(const ItemType& type)
{
    return type.benefit && type.benefit->food > type.benefit->water;
}

QString sheet::kilograms(int tenths)
{
    return Wording::tr("%1 kg").arg(tenths / 10.0, 0, 'f', 1);
}

QString sheet::ticksAsTime(int ticks)
{
    return Wording::tr("%1 s").arg(static_cast<double>(ticks) / ticksPerSecond, 0, 'f', 1);
}

QString sheet::secondsAsTime(qint64 seconds)
{
    if (seconds < 60)
        return Wording::tr("%1 s").arg(seconds);
    const auto twoDigits = [](qint64 number) { return QString::number(number).rightJustified(2, '0'); };
    const QString minutes = seconds < 3600 ? QString::number(seconds / 60)
                                           : QString::number(seconds / 3600) + ':' + twoDigits(seconds / 60 % 60);
    return minutes + ':' + twoDigits(seconds % 60);
}

QString sheet::percent(int amount)
{
    return QString::number(amount).replace('-', u'−') + "%";
}

QString sheet::change(int amount)
{
    return (amount > 0 ? "+" : "") + QString::number(amount).replace('-', u'−');
}

QString sheet::outOf(int amount, int most)
{
    return QString("%1 / %2").arg(amount).arg(most);
}

QString sheet::dotted(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace dm
