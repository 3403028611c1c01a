#include "game/ui/story/Notices.h"

#include "game/rules/GameState.h"

#include <QTextBoundaryFinder>

namespace dm {
namespace {

// A page is measured in letters, with no font at hand. The lettering shrinks if a script's are wider.
constexpr int lineLength = 60;
constexpr int pageLength = 10 * lineLength;

constexpr int seenTicks = ticksPerSecond;
constexpr int glanceTicks = 3 * ticksPerSecond;
constexpr int lettersPerSecond = 20;

qsizetype roomFor(QStringView text)
{
    return text.size() + text.count(u'\n') * lineLength;
}

/// How much of the text fits on a page, up to the last boundary of a kind; 0 if there is none in time.
qsizetype lastBreak(const QString& text, QTextBoundaryFinder::BoundaryType kind)
{
    QTextBoundaryFinder finder(kind, text);
    qsizetype length = 0;
    while (finder.toNextBoundary() > 0 && roomFor(QStringView(text).first(finder.position())) <= pageLength)
        length = finder.position();
    return length;
}

QStringList pagesOf(const QString& text)
{
    QStringList pages;
    for (qsizetype start = 0; start < text.size();) {
        const QString rest = text.mid(start, pageLength + 1);
        qsizetype length = lastBreak(rest, QTextBoundaryFinder::Line);
        if (length == 0)
            length = std::max<qsizetype>(lastBreak(rest, QTextBoundaryFinder::Grapheme), 1);
        pages.append(rest.first(length).trimmed());
        start += length;
    }
    pages.removeAll(QString());
    return pages;
}

} // namespace

QStringList Notices::page() const
{
    QStringList paragraphs;
    for (const Notice& notice : m_notices.first(shownCount()))
        paragraphs.append(notice.text);
    return paragraphs;
}

void Notices::post(const QString& text, Stay stay)
{
    const QStringList pages = pagesOf(text);
    if (pages.isEmpty() || (stay != Stay::Epilogue && std::ranges::count(m_notices, pages.last(), &Notice::text) > 0))
        return;
    // What the player has asked to read is shown, fight or no fight.
    if (stay != Stay::WithParty)
        m_asideTicks = 0;
    m_notices.removeIf([](const Notice& notice) { return notice.isLeftBehind && notice.ticksShown >= seenTicks; });
    for (const QString& words : pages)
        m_notices.append(
            {words, stay, glanceTicks + static_cast<int>(words.size()) * ticksPerSecond / lettersPerSecond});
}

void Notices::conclude(const QString& epilogue)
{
    for (const QString& line : epilogue.split('\n'))
        post(line, Stay::Epilogue);
}

void Notices::withdraw(Stay stay)
{
    m_notices.removeIf([stay](const Notice& notice) { return notice.stay == stay; });
}

void Notices::leaveBehind()
{
    for (Notice& notice : m_notices)
        notice.isLeftBehind = true;
}

void Notices::standAside()
{
    withdraw(Stay::ByWall);
    m_asideTicks = 4 * ticksPerSecond;
}

void Notices::tick()
{
    m_asideTicks = std::max(m_asideTicks - 1, 0);
    for (qsizetype index = shownCount() - 1; index >= 0; --index) {
        ++m_notices[index].ticksShown;
        if (--m_notices[index].ticksLeft == 0)
            m_notices.remove(index);
    }
}

qsizetype Notices::shownCount() const
{
    qsizetype count = 0;
    for (qsizetype room = pageLength; m_asideTicks == 0 && count < m_notices.size(); ++count) {
        room -= roomFor(m_notices[count].text) + (count > 0 ? 2 * lineLength : 0);
        if (room < 0 || (count > 0 && m_notices[count].stay == Stay::Epilogue))
            break;
    }
    return count;
}

} // namespace dm
