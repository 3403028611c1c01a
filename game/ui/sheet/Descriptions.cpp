#include "game/ui/sheet/Descriptions.h"

#include "game/rules/party/Belongings.h"
#include "game/rules/party/Inventory.h"
#include "game/ui/sheet/Wording.h"

#include <QCoreApplication>

namespace dm {
namespace {

using namespace sheet;
using Tone = Description::Tone;

bool dealsBlow(const Attack& action)
{
    using enum Attack::Kind;
    return action.kind == Strike || action.kind == Shoot || action.kind == Throw;
}

/// Writes one description, a line at a time.
class Describer {
    Q_DECLARE_TR_FUNCTIONS(Describer)

public:
    Describer(const Catalogs& catalogs, const Champion* champion) : m_catalogs(catalogs), m_champion(champion)
    {
        if (champion)
            m_stats = Stats::of(catalogs, *champion);
    }

    Description of(const ItemState& item)
    {
        const ItemType& type = m_catalogs.items[item.type];
        add(type.hint, {}, Tone::Story);
        addWhatIsLeft(item, type);
        addProtection(type, rivalOf(item, type));
        if (type.benefit)
            addBenefit(atPower(*type.benefit, item.power));
        for (const Attack& action : type.actions)
            addAction(action);
        addRivalWeapon(item);
        if (item.spell)
            add(tr("Teaches"), m_catalogs.spells[*item.spell].name, Tone::Good);
        if (!item.words.isEmpty() && isReadable(m_catalogs, item))
            add(tr("“%1”").arg(item.words), {}, Tone::Story);
        addContents(item, type);
        return {titleOf(m_catalogs, item), kilograms(weightOf(m_catalogs, item)), m_lines};
    }

    Description of(const Attack& action)
    {
        addAction(action);
        const Description::Line heading = m_lines.takeFirst();
        return {heading.text, heading.figure, m_lines};
    }

    Description of(Incantation incantation, const Stats& stats)
    {
        const SpellType& spell = m_catalogs.spells[incantation.spell];
        const int mana = atPower(spell.mana, incantation.power);
        const int chance = stats.percentToCast(spell, incantation.power);
        add(spell.hint, {}, Tone::Story);
        addEffect(spell, incantation.power);
        add(tr("Recovery"), ticksAsTime(stats.hastened(spell.cooldown)));
        if (chance < 100) {
            add(tr("Chance, short of %1 %2").arg(titleOf(spell.skill)).arg(spell.level + incantation.power - 1),
                percent(chance), Tone::Bad);
        } else {
            add(tr("Chance, by %1").arg(titleOf(spell.skill)), percent(chance));
        }
        return {spell.name, tr("%1 mana").arg(mana), m_lines};
    }

    Description of(Charm charm, const Enchantment& enchantment)
    {
        add(effectOf(charm, enchantment.strength), {}, Tone::Good);
        if (enchantment.spell)
            add(tr("From %1").arg(m_catalogs.spells[*enchantment.spell].name), {}, Tone::Faint);
        return {titleOf(charm), secondsAsTime(enchantment.seconds), m_lines};
    }

private:
    void add(const QString& text, const QString& figure = {}, Tone tone = Tone::Plain)
    {
        if (!text.isEmpty())
            m_lines.append({text, figure, tone});
    }

    void addWhatIsLeft(const ItemState& item, const ItemType& type)
    {
        if (type.burnSeconds > 0) {
            add(tr("Light left"), secondsAsTime(std::max(type.burnSeconds - item.used, 0)));
        } else if (type.doses > 0) {
            const int left = std::max(type.doses - item.used, 0);
            add(type.benefit ? tr("Helpings") : tr("Charges"), outOf(left, type.doses),
                left > 0 ? Tone::Plain : Tone::Bad);
        }
        if (item.power > 0)
            add(tr("Power"), QString::number(item.power));
        if (type.fills)
            add(tr("A fountain fills it."), {}, Tone::Faint);
    }

    /// What the champion wears where this would go, unless that is this very item.
    const ItemType* rivalOf(const ItemState& item, const ItemType& type) const
    {
        const std::optional<GearSlot> slot = properSlotOf(m_catalogs.items[item.type]);
        if (!m_champion || !slot || type.wear == Wear::Nowhere)
            return nullptr;
        for (const auto& [where, carried] : m_champion->gear.asKeyValueRange()) {
            if (carried == item && isWorn(type, where))
                return nullptr;
        }
        const ItemState* rival = m_champion->itemIn(*slot);
        return rival && isWorn(m_catalogs.items[rival->type], *slot) ? &m_catalogs.items[rival->type] : nullptr;
    }

    void addProtection(const ItemType& type, const ItemType* rival)
    {
        const ItemType& worn = rival ? *rival : type;
        const qsizetype before = m_lines.size();
        const auto compare = [&](const QString& name, int own, int other, const QString& unit = {}) {
            if (own == 0 && other == 0)
                return;
            if (own == other) {
                add(name, change(own) + unit, own > 0 ? Tone::Plain : Tone::Bad);
                return;
            }
            add(name, QString("%1%3 (%2%3)").arg(change(own), change(own - other), unit),
                own > other ? Tone::Good : Tone::Bad);
        };
        compare(tr("Armour"), type.armour, worn.armour);
        compare(tr("Evasion"), type.evasion, worn.evasion, "%");
        for (const Attribute attribute : every<Attribute>())
            compare(titleOf(attribute), type.bonuses[attribute], worn.bonuses[attribute]);
        for (const Harm harm : every<Harm>())
            compare(tr("%1 resistance").arg(titleOf(harm)), type.resists[harm], worn.resists[harm], "%");
        if (rival && m_lines.size() > before)
            add(tr("Compared with %1").arg(rival->name), {}, Tone::Faint);
    }

    static QString effectOf(Charm charm, int strength)
    {
        switch (charm) {
        case Charm::Light:
            return tr("%1 of a torch's light").arg(percent(strength));
        case Charm::Armour:
            return tr("Armour %1").arg(change(strength));
        case Charm::FireWard:
            return tr("Fire resistance %1%").arg(change(strength));
        case Charm::ColdWard:
            return tr("Frost and spirit resistance %1%").arg(change(strength));
        case Charm::Might:
            return tr("Strength %1").arg(change(strength));
        case Charm::Haste:
            return tr("Recovery %1 sooner").arg(percent(strength));
        case Charm::Featherfall:
            return tr("No harm from falls");
        case Charm::WallSight:
            return tr("Sight through the wall ahead");
        case Charm::Veil:
            return tr("Unseen by monsters");
        }
        return {};
    }

    void addBenefit(const Benefit& benefit)
    {
        for (const auto& [name, amount] : {std::pair(tr("Health"), benefit.health),
                                           {tr("Stamina"), benefit.stamina},
                                           {tr("Mana"), benefit.mana},
                                           {tr("Food"), benefit.food},
                                           {tr("Water"), benefit.water}}) {
            if (amount != 0)
                add(name, change(amount), Tone::Good);
        }
        if (benefit.curesPoison)
            add(tr("Cures poison"), {}, Tone::Good);
        if (benefit.charm)
            add(effectOf(*benefit.charm, benefit.strength), secondsAsTime(benefit.seconds), Tone::Good);
    }

    static QString damageOf(const Blow& blow)
    {
        if (blow.damage == 0)
            return {};
        const auto [least, most] = DamageRange::of(blow);
        const QString range = least == most ? QString::number(most) : QString("%1–%2").arg(least).arg(most);
        return range + " " + titleOf(blow.harm).toLower();
    }

    static QStringList extrasOf(const Blow& blow, bool sweeps)
    {
        return {blow.poison > 0 ? tr("%1 poison").arg(blow.poison) : QString(),
                blow.stun > 0 ? tr("stuns %1").arg(ticksAsTime(blow.stun)) : QString(),
                blow.piercesArmour ? tr("ignores armour") : QString(), sweeps ? tr("hits the whole group") : QString()};
    }

    void addCloud(std::optional<CloudId> id, int power)
    {
        if (!id)
            return;
        const CloudType& cloud = m_catalogs.clouds[*id];
        if (cloud.blow.damage > 0)
            add(tr("%1, each second").arg(cloud.name), damageOf(atPower(cloud.blow, power)));
    }

    void addEffect(const SpellType& spell, int power)
    {
        using enum SpellType::Kind;
        if (spell.kind == Bolt) {
            const Blow blow = m_stats ? m_stats->blowOf(spell, power) : atPower(spell.blow, power);
            if (blow.damage > 0)
                add(tr("Damage"), damageOf(blow));
            add(dotted(extrasOf(blow, spell.bursts)), {}, Tone::Faint);
        } else if (spell.kind == Blessing) {
            addBenefit(atPower(spell.benefit, power));
        } else if (spell.kind == Dread) {
            add(tr("They flee for"), secondsAsTime(atPower(spell.seconds, power)));
        } else if (spell.kind == Brew && spell.product) {
            addBenefit(atPower(m_catalogs.items[*spell.product].benefit.value_or(Benefit()), power));
        }
        addCloud(spell.cloud, power);
        if (spell.kind == Bolt || spell.kind == Knock || spell.kind == Dread)
            add(tr("Range in tiles"), QString::number(spell.range));
    }

    QString costsOf(const Attack& action) const
    {
        const bool mayMiss = m_stats && action.kind == Attack::Kind::Strike;
        return dotted({mayMiss ? tr("%1 to hit").arg(percent(std::clamp(m_stats->percentToHit(action), 0, 100))) : "",
                       ticksAsTime(m_stats ? m_stats->hastened(action.cooldown) : action.cooldown),
                       action.stamina > 0 ? tr("%1 stamina").arg(action.stamina) : "",
                       action.mana > 0 ? tr("%1 mana").arg(action.mana) : ""});
    }

    void addAction(const Attack& action)
    {
        using enum Attack::Kind;
        const bool flies = action.kind == Shoot || action.kind == Throw;
        const bool hasBlow = dealsBlow(action);
        const Blow blow = m_stats ? m_stats->blowOf(action) : action.blow;
        const SpellType* spell = action.kind == Cast && action.spell ? &m_catalogs.spells[*action.spell] : nullptr;
        const QString spellName = spell ? spell->name : QString();
        m_lines.append({action.name, hasBlow ? damageOf(blow) : spellName, Tone::Heading});
        add(costsOf(action), {}, Tone::Faint);
        if (hasBlow) {
            QStringList extras = extrasOf(blow, action.sweeps);
            extras << (action.hasReach ? tr("from either rank") : "")
                   << (flies ? tr("range %1").arg(action.range) : "");
            extras << (action.kind == Shoot ? tr("needs: %1").arg(action.ammunition) : "");
            add(dotted(extras), {}, Tone::Faint);
        }
        if (spell)
            addEffect(*spell, action.power);
        if (action.kind == Guard)
            addBenefit(action.benefit);
        addCloud(action.cloud, action.power);
        if (action.level > (m_stats ? m_stats->levels[action.skill] : 0))
            add(tr("Needs %1 %2").arg(titleOf(action.skill)).arg(action.level), {}, Tone::Bad);
    }

    /// The first action of the weapon that this would replace.
    void addRivalWeapon(const ItemState& item)
    {
        const ItemState* wielded = m_champion ? m_champion->itemIn(GearSlot::Main) : nullptr;
        if (!m_stats || !wielded || wielded->type == item.type ||
            properSlotOf(m_catalogs.items[item.type]) != GearSlot::Main)
            return;
        const ItemType& rival = m_catalogs.items[wielded->type];
        if (rival.actions.isEmpty() || !dealsBlow(rival.actions.first()))
            return;
        const Attack& action = rival.actions.first();
        add(tr("In hand: %1").arg(rival.name), damageOf(m_stats->blowOf(action)), Tone::Story);
        add(costsOf(action), {}, Tone::Faint);
    }

    void addContents(const ItemState& item, const ItemType& type)
    {
        if (type.capacity == 0 && item.contents.isEmpty())
            return;
        add(tr("Holds"), outOf(static_cast<int>(item.contents.size()), type.capacity));
        QStringList names;
        for (const ItemState& inner : item.contents)
            names << titleOf(m_catalogs, inner);
        add(names.join(", "), {}, Tone::Faint);
    }

    const Catalogs& m_catalogs;
    const Champion* m_champion;
    std::optional<Stats> m_stats;
    QList<Description::Line> m_lines;
};

} // namespace

QString Description::toText() const
{
    QStringList rows{(title + " " + aside).trimmed()};
    for (const Line& line : lines)
        rows << (line.text + " " + line.figure).trimmed();
    return rows.join('\n');
}

Description describeItem(const Catalogs& catalogs, const ItemState& item, const Champion* champion)
{
    return Describer(catalogs, champion).of(item);
}

Description describeAction(const Catalogs& catalogs, const Attack& action, const Champion& champion)
{
    return Describer(catalogs, &champion).of(action);
}

Description describeSpell(const Catalogs& catalogs, Incantation incantation, const Champion& caster)
{
    return Describer(catalogs, &caster).of(incantation, Stats::of(catalogs, caster));
}

Description describeCharm(const Catalogs& catalogs, Charm charm, const Enchantment& enchantment)
{
    return Describer(catalogs, nullptr).of(charm, enchantment);
}

std::optional<double> shareLeftOf(const Catalogs& catalogs, const ItemState& item)
{
    const ItemType& type = catalogs.items[item.type];
    const int whole = type.burnSeconds > 0 ? type.burnSeconds : type.doses;
    if (whole <= 0)
        return std::nullopt;
    return std::clamp(1 - static_cast<double>(item.used) / whole, 0.0, 1.0);
}

} // namespace dm
