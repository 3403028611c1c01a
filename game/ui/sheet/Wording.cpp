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
                 tr("Featherfall"), tr("Wall sight"), tr("Veil")}};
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

QString sheet::kilograms(int tenths)
{
    return Wording::tr("%1 kg").arg(tenths / 10.0, 0, 'f', 1);
}

QString sheet::ticksAsTime(int ticks)
{
    return Wording::tr("%1 s").arg(static_cast<double>(ticks) / ticksPerSecond, 0, 'f', 1);
}

QString sheet::secondsAsTime(int seconds)
{
    if (seconds < 60)
        return Wording::tr("%1 s").arg(seconds);
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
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
