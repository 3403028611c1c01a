#include "game/ui/sheet/pages/Figures.h"

#include "game/ui/sheet/Wording.h"
#include "game/ui/sheet/pages/Pages.h"

#include <QCoreApplication>

namespace dm::sheet {
namespace {

using Tone = Description::Tone;
using Line = Description::Line;

constexpr QRgb warning = 0xd83c28;

Line told(const QString& text)
{
    return {text, {}, Tone::Story};
}

Figure gauge(const QString& name, int amount, int most, QRgb colour, bool isLow, const QString& note)
{
    const double share = most > 0 ? static_cast<double>(amount) / most : 0;
    return {name, outOf(amount, most), {told(note)}, isLow ? Tone::Bad : Tone::Plain, share, colour};
}

/// What a blow of a hundred comes to in this champion's hands.
QString damageIn(Skill skill, const Stats& stats)
{
    return percent(stats.blowOf(Attack{.name = {}, .skill = skill, .blow = {.damage = 100}}).damage);
}

struct Figures {
    Q_DECLARE_TR_FUNCTIONS(Figures)

public:
    static QList<Figure> vitals(const Champion& champion, const Stats& stats)
    {
        return {gauge(tr("Health"), champion.health, stats.maxHealth, 0xc03030, champion.health * 4 < stats.maxHealth,
                      tr("At 0 the champion dies. It comes back slowly, and faster in sleep.")),
                gauge(tr("Stamina"), champion.stamina, stats.maxStamina, 0x58a040, stats.isWeary,
                      tr("Attacks spend it. Under a quarter, blows are a third weaker.")),
                gauge(tr("Mana"), champion.mana, stats.maxMana, 0x4074d8, false,
                      tr("Spells spend it. It comes back sooner with wisdom, and in sleep."))};
    }

    static QList<Figure> provisions(const Champion& champion, const Stats& stats)
    {
        const QString note = tr("With none left, the champion wastes away and does not recover.");
        const QString load = QString("%1 / %2").arg(stats.load / 10.0, 0, 'f', 1).arg(kilograms(stats.maxLoad));
        return {
            gauge(tr("Food"), champion.food, Champion::fullBelly, 0xc08038, champion.food <= Champion::peckish, note),
            gauge(tr("Water"), champion.water, Champion::fullBelly, 0x389ca8, champion.water <= Champion::peckish,
                  note),
            {tr("Load"),
             load,
             {told(tr("One who carries too much slows the whole party, and tires at every step."))},
             stats.isOverloaded() ? Tone::Bad : Tone::Plain,
             static_cast<double>(stats.load) / stats.maxLoad,
             stats.isOverloaded() ? warning : 0x8c8478}};
    }

    static QList<Line> notesOn(Attribute attribute, const Stats& stats)
    {
        SpellType spell;
        spell.blow.damage = 100;
        switch (attribute) {
        case Attribute::Strength:
            return {told(tr("Adds to the damage of arms, and to what can be carried.")),
                    {tr("Damage with Arms"), damageIn(Skill::Arms, stats)},
                    {tr("Can carry"), kilograms(stats.maxLoad)}};
        case Attribute::Dexterity:
            return {told(tr("Adds to the damage of guile, to the chance to hit, and to evasion.")),
                    {tr("Damage with Guile"), damageIn(Skill::Guile, stats)}};
        case Attribute::Wisdom:
            return {told(tr("Adds to the damage of spells, and brings mana back sooner.")),
                    {tr("Damage with spells"), percent(stats.blowOf(spell, 1).damage)}};
        case Attribute::Vitality:
            return {told(tr("Brings health back sooner."))};
        }
        return {};
    }

    static QList<Figure> defences(const Stats& stats)
    {
        return {{tr("Armour"),
                 QString::number(stats.armour),
                 {told(tr("Against edges, points and blunt blows.")),
                  {tr("Damage stopped"), percent(percentStoppedBy(stats.armour))}}},
                {tr("Evasion"), percent(stats.evasion), {told(tr("Taken off a monster's chance to hit."))}}};
    }

    static Figure skill(Skill skill, const Champion& champion, const Stats& stats)
    {
        const PerEach<Skill, QString> uses{
            {tr("Grows by fighting with swords, axes and maces."), tr("Grows by stabbing, shooting and throwing."),
             tr("Grows by healing, warding and brewing."), tr("Grows by casting fire, frost and storm.")}};
        const int level = stats.levels[skill];
        Figure figure{titleOf(skill), QString::number(level), {told(uses[skill])}, Tone::Plain, 1, 0xc89c40};
        if (level < highestLevel) {
            const int earned = champion.experience[skill] - experienceFor(level);
            const int needed = experienceFor(level + 1) - experienceFor(level);
            figure.share = static_cast<double>(earned) / needed;
            figure.notes.append({tr("Toward level %1").arg(level + 1), outOf(earned, needed)});
        }
        return figure;
    }

    static Figure resistance(Harm harm, int amount)
    {
        const QString note =
            amount < 0 ? tr("This much is added to such harm.") : tr("This much is taken off such harm.");
        const Tone tone = amount < 0 ? Tone::Bad : Tone::Good;
        return {titleOf(harm), percent(amount), {told(note)}, amount == 0 ? Tone::Faint : tone};
    }
};

} // namespace

QList<Figure> vitalsOf(const Champion& champion, const Stats& stats)
{
    return Figures::vitals(champion, stats);
}

QList<Figure> provisionsOf(const Champion& champion, const Stats& stats)
{
    return Figures::provisions(champion, stats);
}

QList<Figure> attributesOf(const Stats& stats)
{
    QList<Figure> figures;
    for (const Attribute each : every<Attribute>())
        figures.append({titleOf(each), QString::number(stats.attributes[each]), Figures::notesOn(each, stats)});
    return figures;
}

QList<Figure> defencesOf(const Stats& stats)
{
    return Figures::defences(stats);
}

QList<Figure> skillsOf(const Champion& champion, const Stats& stats)
{
    QList<Figure> figures;
    for (const Skill skill : every<Skill>())
        figures.append(Figures::skill(skill, champion, stats));
    return figures;
}

QList<Figure> resistancesOf(const Stats& stats)
{
    QList<Figure> figures;
    for (const Harm harm : every<Harm>())
        figures.append(Figures::resistance(harm, stats.resists[harm]));
    return figures;
}

QList<Figure> afflictionsOf(const Champion& champion, const Stats& stats)
{
    QList<Figure> figures;
    for (const Ill& ill : illsOf(champion, stats))
        figures.append({ill.name, ill.figure, {{ill.note, {}, Tone::Story}}, Tone::Bad});
    return figures;
}

QList<Figure> charmsOf(const Catalogs& catalogs, const Champion& champion)
{
    QList<Figure> figures;
    for (const auto& [charm, enchantment] : champion.charms.asKeyValueRange()) {
        const Description description = describeCharm(catalogs, charm, enchantment);
        figures.append({description.title, description.aside, description.lines, Tone::Good});
    }
    return figures;
}

void addFigures(Face& face, const QRect& first, const QList<Figure>& figures)
{
    constexpr int gaugeHeight = 6;
    QRect row = first;
    for (const Figure& figure : figures) {
        const QRect text = row.adjusted(3, 0, -3, figure.share ? -gaugeHeight - 2 : 0);
        const double size = std::min(style::label.size, text.height() + 0.5);
        const TextStyle valueStyle{size, inkOf(figure.tone, Ground::Slate), QFont::Bold};
        const QRgb nameInk =
            figure.value.isEmpty() || figure.tone == Tone::Bad ? valueStyle.colour : style::label.colour;
        face.addWords(text, figure.name, {size, nameInk}, Qt::AlignLeft);
        face.addWords(text, figure.value, valueStyle, Qt::AlignRight);
        if (figure.share)
            face.addGauge({text.x(), text.bottom() + 1, text.width(), gaugeHeight}, *figure.share, figure.colour);
        if (Target* target = face.addTarget(row)) {
            face.addWash(row, QColor(255, 230, 170, 20));
            target->tooltip = {figure.description(), row.adjusted(-4, 0, 4, 0)};
        }
        row.translate(0, row.height());
    }
}

void addHeading(Face& face, const QRect& row, const QString& text)
{
    face.addWords(row.adjusted(3, 0, -3, -2), text, {11.5, ink::gold, QFont::Bold}, Qt::AlignLeft);
    face.addWash({row.x() + 3, row.bottom() - 1, row.width() - 6, 1}, QColor(110, 80, 40));
}

} // namespace dm::sheet
