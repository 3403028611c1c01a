#include "game/ui/party/PartyTooltips.h"

#include "game/rules/combat/Attacks.h"
#include "game/rules/combat/Magic.h"
#include "game/ui/sheet/Wording.h"
#include "game/ui/story/Narrator.h"
#include "game/view/table/ScreenLayout.h"

namespace dm {
namespace {

using Tone = Description::Tone;
using Line = Description::Line;

class Explainer {
    Q_DECLARE_TR_FUNCTIONS(Explainer)

public:
    Explainer(const Playthrough& play, const PartyControls& controls, const KeyMap& keys)
        : m_play(play), m_controls(controls), m_keys(keys), m_catalogs(play.world().dungeon().catalogs),
          m_party(play.state().party)
    {
    }

    Description describe(const Hotspot& spot) const
    {
        using enum Hotspot::Kind;
        switch (spot.kind) {
        case Name:
            return {tr("Change places"),
                    key({PartyKey::Ranks}),
                    {{tr("Click, and then click another champion. Most weapons reach only from the front rank.")}}};
        case Portrait:
        case Bars:
            return describeChampion(spot);
        case Hand:
            return describeHand(spot);
        case Action:
            return describeAction(spot);
        case Caster:
            return {tr("Who casts"), key({PartyKey::NextChampion}), {{nameOf(spot), manaOf(spot)}}};
        case Rune: {
            const RuneType& rune = m_catalogs.runes[m_controls.runes().row(spot.row)[spot.index]];
            const PerEach<RuneRow, QString> rows{{tr("Power"), tr("Essence"), tr("Form")}};
            return {rune.name, rows[spot.row], {{rune.hint, {}, Tone::Story}}};
        }
        case Cast:
            return describeCasting(tr("Cast"), PartyKey::Cast, incantationOf(m_catalogs, m_controls.runes().spoken()),
                                   m_controls.chosen());
        case Undo:
            return {tr("Take back a rune"), key({PartyKey::Undo})};
        case Recast:
            return describeCasting(tr("Cast the last spell again"), PartyKey::Recast, m_party.lastSpell,
                                   m_party.lastCaster);
        case Book:
            return {tr("The spell book"), key({PartyKey::Book})};
        case Held:
            return describeHeld();
        case Sleep:
            return {tr("Sleep"), key({PartyKey::Sleep}), {{tr("Heals and restores, at a cost in food and water.")}}};
        }
        return {};
    }

private:
    QString key(PartyKey which) const { return m_keys.labelOf(which); }
    const Champion& championOf(const Hotspot& spot) const { return m_party.champions[spot.champion]; }
    QString nameOf(const Hotspot& spot) const { return m_catalogs.champions[championOf(spot).type].name; }

    QString manaOf(const Hotspot& spot) const { return tr("%1 mana").arg(championOf(spot).mana); }

    Description describeChampion(const Hotspot& spot) const
    {
        const Champion& champion = championOf(spot);
        const Stats stats = Stats::of(m_catalogs, champion);
        Description text{nameOf(spot), m_catalogs.champions[champion.type].calling};
        const QList<Ill> ills = illsOf(champion, stats);
        if (!champion.isAlive()) {
            text.lines = {{ills.first().name, {}, Tone::Bad}, {ills.first().note, {}, Tone::Story}};
            return text;
        }
        text.lines = {{tr("Health"), sheet::outOf(champion.health, stats.maxHealth)},
                      {tr("Stamina"), sheet::outOf(champion.stamina, stats.maxStamina)},
                      {tr("Mana"), sheet::outOf(champion.mana, stats.maxMana)}};
        for (const Ill& ill : ills)
            text.lines << Line{ill.name, ill.figure, Tone::Bad};
        for (const auto& [charm, enchantment] : champion.charms.asKeyValueRange())
            text.lines << Line{titleOf(charm), sheet::secondsAsTime(enchantment.seconds), Tone::Good};
        if (spot.kind == Hotspot::Kind::Portrait && m_party.hand)
            text.lines << Line{tr("Click to stow it; right click for the pack"), {}, Tone::Faint};
        else if (spot.kind == Hotspot::Kind::Portrait)
            text.lines << Line{tr("Click for the pack"), key({PartyKey::Pack}), Tone::Faint};
        return text;
    }

    Description describeHand(const Hotspot& spot) const
    {
        const Champion& champion = championOf(spot);
        const ItemState* item = champion.itemIn(spot.hand);
        Description text = item ? describeItem(m_catalogs, *item, &champion) : Description{tr("Bare hand")};
        const QList<Attack>& actions = actionsOf(m_catalogs, champion, spot.hand);
        if (m_party.hand)
            text.lines << Line{tr("Click to put it in this hand"), {}, Tone::Faint};
        else if (champion.isAlive() && !actions.isEmpty())
            text.lines << Line{tr("Click: %1").arg(actions[m_controls.actionOf(spot.pocket())].name), {}, Tone::Faint};
        if (item && !m_party.hand)
            text.lines << Line{tr("Right click to take it"), {}, Tone::Faint};
        return text;
    }

    Description describeAction(const Hotspot& spot) const
    {
        const Champion& champion = championOf(spot);
        Description text =
            dm::describeAction(m_catalogs, actionsOf(m_catalogs, champion, spot.hand)[spot.index], champion);
        const QString attackKey = key({PartyKey::Attack, spot.champion});
        if (const Verdict refusal = checkAction(m_play.world(), m_play.state(), spot.pocket(), spot.index)) {
            const Command command = Command::attack(spot.champion, spot.hand, spot.index);
            text.lines << Line{Narrator::explain(*refusal, command, m_play.world(), m_play.state()), {}, Tone::Bad};
        } else if (m_controls.handOf(spot.champion) == spot.pocket() &&
                   m_controls.actionOf(spot.pocket()) == spot.index) {
            text.lines << Line{tr("Ready"), attackKey, Tone::Faint};
        } else {
            text.lines << Line{tr("Right click to keep it ready"), {}, Tone::Faint};
        }
        return text;
    }

    Description describeCasting(const QString& deed, PartyKey::Kind kind, std::optional<Incantation> spoken,
                                int caster) const
    {
        if (!spoken || !m_party.book.contains(spoken->spell) || caster >= m_party.champions.size())
            return {deed, key({kind})};
        Description text = describeSpell(m_catalogs, *spoken, m_party.champions[caster]);
        text.lines << Line{deed, key({kind}), Tone::Faint};
        return text;
    }

    Description describeHeld() const
    {
        if (!m_party.hand)
            return {tr("Stow"),
                    key({PartyKey::Stow}),
                    {{tr("Puts away what lies at your feet, as a right click on it does.")}}};
        Description text = describeItem(m_catalogs, *m_party.hand);
        text.lines << Line{tr("Click to stow it"), key({PartyKey::Stow}), Tone::Faint};
        return text;
    }

    const Playthrough& m_play;
    const PartyControls& m_controls;
    const KeyMap& m_keys;
    const Catalogs& m_catalogs;
    const Party& m_party;
};

} // namespace

std::optional<Tooltip> tooltipOf(const Playthrough& play, const PartyControls& controls, const KeyMap& keys)
{
    const std::optional<Hotspot> spot = controls.explained();
    if (!spot)
        return controls.sheet().tooltip();
    // It stands clear of the whole column, so that it hides none of the controls.
    QRect subject = spot->box;
    if (subject.left() > screen::view.right())
        subject.setLeft(screen::cardOf(0).whole.left());
    return Tooltip{Explainer(play, controls, keys).describe(*spot), subject};
}

} // namespace dm
