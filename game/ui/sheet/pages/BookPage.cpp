#include "game/rules/combat/Magic.h"
#include "game/ui/sheet/Wording.h"
#include "game/ui/sheet/pages/Pages.h"

#include <QCoreApplication>

namespace dm::sheet {
namespace {

using Tone = Description::Tone;

constexpr int spellsOnPage = 8;
constexpr int rowHeight = 19;

TextStyle inked(double size, Tone tone, QFont::Weight weight = QFont::DemiBold)
{
    return {size, inkOf(tone, Ground::Paper), weight, true};
}

/// The runes of power, weakest first.
QList<const RuneType*> powersOf(const Catalogs& catalogs)
{
    QMap<int, const RuneType*> runes;
    for (const RuneType& rune : catalogs.runes.types()) {
        if (rune.row == RuneRow::Power && !runes.contains(rune.power))
            runes.insert(rune.power, &rune);
    }
    return runes.values();
}

Command castingOf(const Desk& desk, SpellId spell)
{
    return Command::cast(desk.who, runesOf(desk.catalogs(), {spell, desk.power}));
}

/// The book shuts on a spell that is cast, so that its effect is seen. A potion is better brewed with it open.
void cast(Desk& desk, SpellId spell)
{
    if (!desk.order(castingOf(desk, spell)) && desk.catalogs().spells[spell].kind != SpellType::Kind::Brew)
        desk.isOpen = false;
}

void steer(Desk& desk, QPoint direction)
{
    const int count = static_cast<int>(desk.party().book.size());
    desk.spell = ((desk.spell + direction.y()) % count + count) % count;
    const QList<const RuneType*> powers = powersOf(desk.catalogs());
    const qsizetype next = std::ranges::find(powers, desk.power, &RuneType::power) - powers.begin() + direction.x();
    if (next >= 0 && next < powers.size())
        desk.power = powers[next]->power;
}

class BookPage {
    Q_DECLARE_TR_FUNCTIONS(BookPage)

public:
    BookPage(Face& face, Desk& desk)
        : m_face(face), m_desk(desk), m_catalogs(desk.catalogs()), m_book(desk.party().book),
          m_powers(powersOf(m_catalogs))
    {
    }

    void add()
    {
        Desk& desk = m_desk;
        m_face.addPiece(whole, "book");
        if (m_book.isEmpty()) {
            m_face.addBlock(
                leftPage.adjusted(24, 20, -24, -20),
                tr("The pages are blank.\n\nRead a scroll, or try some runes, and the spell is written here."),
                inked(13, Tone::Plain));
            m_face.firstStop = closeButton;
            return;
        }
        desk.spell = std::min(desk.spell, static_cast<int>(m_book.size()) - 1);
        if (!m_powers.isEmpty() && std::ranges::count(m_powers, desk.power, &RuneType::power) == 0)
            desk.power = m_powers.first()->power;
        m_face.steer = [&desk](QPoint direction) { steer(desk, direction); };
        addIndex();
        addSpell(m_book[desk.spell]);
    }

private:
    void addIndex()
    {
        Desk& desk = m_desk;
        const int count = static_cast<int>(m_book.size());
        const int page = desk.spell / spellsOnPage;
        const int pages = (count + spellsOnPage - 1) / spellsOnPage;
        const QRect heading(leftPage.x() + 14, leftPage.y() + 6, leftPage.width() - 28, 16);
        m_face.addWords(heading, tr("Spells"), inked(14, Tone::Heading, QFont::Bold), Qt::AlignLeft);
        m_face.addWords(heading, tr("Mana %1").arg(desk.champion().mana), inked(11, Tone::Plain), Qt::AlignRight);
        addRule(heading);
        for (int index = page * spellsOnPage; index < std::min(count, (page + 1) * spellsOnPage); ++index) {
            const int top = heading.bottom() + 3 + index % spellsOnPage * rowHeight;
            addEntry({heading.x() - 4, top, heading.width() + 8, rowHeight}, index);
        }
        if (pages == 1)
            return;
        const auto turnTo = [&](int other, const QString& label) {
            return Offer{label, [&desk, first = (other + pages) % pages * spellsOnPage] { desk.spell = first; }};
        };
        const QRect middle({leftPage.center().x() - stud.width() / 2, leftPage.bottom() - stud.height()}, stud);
        m_face.addButton(middle.translated(-32, 0), "previous", turnTo(page - 1, tr("turn back")));
        m_face.addButton(middle.translated(32, 0), "next", turnTo(page + 1, tr("turn the page")));
        m_face.addWords(middle.adjusted(-10, 0, 10, 0), outOf(page + 1, pages), inked(11, Tone::Plain));
    }

    void addRule(const QRect& under)
    {
        m_face.addWash({under.x(), under.bottom() + 1, under.width(), 1}, QColor(92, 40, 20, 170));
    }

    void addEntry(const QRect& row, int index)
    {
        Desk& desk = m_desk;
        const SpellId id = m_book[index];
        const SpellType& spell = m_catalogs.spells[id];
        const bool isChosen = index == desk.spell;
        const int mana = atPower(spell.mana, desk.power);
        if (isChosen || m_face.isAt(row))
            m_face.addWash(row, isChosen ? QColor(92, 16, 18) : QColor(92, 40, 20, 45));
        const auto write = [&](const QRect& box, const QString& text, TextStyle style, Qt::Alignment align) {
            style.colour = isChosen ? 0xf6e3b0 : style.colour;
            m_face.addWords(box, text, style, align);
        };
        write(row.adjusted(48, 0, -26, 0), spell.name, inked(12.5, Tone::Plain), Qt::AlignLeft);
        QRect glyph(row.x() + 2, row.y(), 20, 20);
        for (const RuneId each : spell.runes) {
            if (const RuneType& rune = m_catalogs.runes[each]; rune.image.isEmpty())
                write(glyph, rune.name, inked(10, Tone::Faint), Qt::AlignHCenter);
            else
                m_face.addOverlay(glyph, rune.image, isChosen ? Look::Plain : Look::Inked);
            glyph.translate(21, 0);
        }
        write(row.adjusted(160, 0, -4, 0), QString::number(mana),
              inked(11, mana > desk.champion().mana ? Tone::Bad : Tone::Plain), Qt::AlignRight);
        if (Target* target = m_face.addTarget(row)) {
            const Offer casting{tr("cast"), [&desk, id, index] {
                                    desk.spell = index;
                                    cast(desk, id);
                                }};
            target->main = isChosen ? casting : Offer{tr("choose"), [&desk, index] { desk.spell = index; }};
            target->second = isChosen ? Offer() : casting;
        }
    }

    void addSpell(SpellId id)
    {
        const SpellType& spell = m_catalogs.spells[id];
        const Description description = describeSpell(m_catalogs, {id, m_desk.power}, m_desk.champion());
        const QRect heading(rightPage.x() + 14, rightPage.y() + 6, rightPage.width() - 28, 16);
        m_face.addWords(heading.adjusted(0, 0, -50, 0), description.title, inked(14, Tone::Heading, QFont::Bold),
                        Qt::AlignLeft);
        m_face.addWords(heading, description.aside, inked(11, Tone::Plain), Qt::AlignRight);
        addRule(heading);
        addRunes({heading.x(), heading.bottom() + 5, heading.width(), runeChip.height()}, spell);
        m_face.addLines({heading.x(), heading.bottom() + 46, heading.width(), 102}, description.lines, Ground::Paper);
        addCastButton({{heading.right() + 3 - button.width(), rightPage.bottom() - button.height() - 3}, button}, id);
    }

    /// The powers to choose from at the left, and the spell's own runes at the right.
    void addRunes(const QRect& row, const SpellType& spell)
    {
        Desk& desk = m_desk;
        const int own = static_cast<int>(spell.runes.size());
        const int gap = 8;
        const int pitch =
            std::min(runeChip.width(), (row.width() - gap) / std::max(static_cast<int>(m_powers.size()) + own, 1));
        QPoint corner = row.topLeft();
        for (const RuneType* rune : m_powers) {
            const QRect box(corner, QSize(pitch, row.height()));
            addRune(m_face, corner, *rune, rune->power == desk.power || m_face.isAt(box));
            if (Target* target = m_face.addTarget(box))
                target->main = {tr("power %1").arg(rune->power), [&desk, power = rune->power] { desk.power = power; }};
            corner.rx() += pitch;
        }
        corner.rx() += gap;
        for (const RuneId id : spell.runes) {
            const RuneType& rune = m_catalogs.runes[id];
            addRune(m_face, corner, rune, true);
            if (Target* target = m_face.addTarget({corner, runeChip}))
                target->tooltip = {{rune.name, {}, {{rune.hint, {}, Tone::Story}}}, row.adjusted(0, 0, 30, 0)};
            corner.rx() += pitch;
        }
    }

    QString hindranceOf(SpellId id) const
    {
        const Verdict refusal = m_desk.trial(castingOf(m_desk, id));
        const std::optional<ItemId> vessel = m_catalogs.spells[id].vessel;
        if (refusal == Refusal::NoVessel)
            return vessel ? tr("Needs: %1").arg(m_catalogs.items[*vessel].name) : tr("Needs a vessel");
        if (refusal == Refusal::NoMana)
            return tr("Too little mana");
        if (refusal == Refusal::Recovering)
            return tr("Recovering");
        if (refusal == Refusal::NoSuchSpell)
            return tr("No runes spell it");
        if (refusal == Refusal::Dead)
            return tr("The dead cannot cast");
        return refusal ? tr("Not here") : QString();
    }

    void addCastButton(const QRect& box, SpellId id)
    {
        Desk& desk = m_desk;
        const QString hindrance = hindranceOf(id);
        m_face.addButton(box, "button", {tr("cast"), [&desk, id] { cast(desk, id); }});
        m_face.addWords(box, tr("Cast"), {12, hindrance.isEmpty() ? ink::bone : ink::ash, QFont::Bold});
        if (!hindrance.isEmpty())
            m_face.addWash(box.adjusted(4, 4, -4, -4), QColor(20, 18, 24, 190));
        m_face.addWords({rightPage.x() + 14, box.y(), box.x() - rightPage.x() - 17, box.height()}, hindrance,
                        inked(11, Tone::Bad, QFont::Bold), Qt::AlignLeft);
        m_face.firstStop = box;
    }

    Face& m_face;
    Desk& m_desk;
    const Catalogs& m_catalogs;
    const QList<SpellId>& m_book;
    QList<const RuneType*> m_powers;
};

} // namespace

void addBookPage(Face& face, Desk& desk)
{
    BookPage(face, desk).add();
}

void addRune(Face& face, QPoint corner, const RuneType& rune, bool isLit)
{
    const QRect chip(corner, runeChip);
    face.addPiece(chip, "chip", isLit);
    face.addPicture(chip.adjusted(2, 2, -2, -2), rune.image, Look::Plain, rune.name);
    if (!rune.image.isEmpty())
        face.addWords({chip.x(), chip.bottom() + 1, chip.width(), 11}, rune.name, inked(10, Tone::Faint));
}

} // namespace dm::sheet
