#include "game/ui/screen/RideSigns.h"

#include "common/rails/TrackShape.h"
#include "game/rules/railway/Riding.h"
#include "game/rules/railway/Trains.h"
#include "game/ui/screen/Lettering.h"
#include "game/ui/screen/Scribe.h"
#include "game/view/table/ScreenLayout.h"

#include <QCoreApplication>
#include <QPainter>

namespace dm {
namespace {

constexpr QRect switchSign(screen::view.right() - 82, screen::view.top() + 30, 76, 72);
constexpr QRect keyStrip(screen::view.left() + 20, screen::view.bottom() - 16, screen::view.width() - 40, 15);

class RideSigns {
    Q_DECLARE_TR_FUNCTIONS(RideSigns)

public:
    RideSigns(QPainter& painter, const ScreenFit& fit, const KeyMap& keys)
        : m_painter(painter), m_fit(fit), m_scribe(painter, fit), m_keys(keys)
    {
    }

    /// The switch from above, with the train coming up from the bottom.
    void paintJunction(const Outlook::Junction& junction)
    {
        paintPlaque(m_painter, m_fit, m_fit.toWindow(switchSign));
        paintBranch(junction.branches[1 - junction.set].rightTurns(), QColor(104, 92, 80));
        paintBranch(junction.branches[junction.set].rightTurns(),
                    junction.isFree ? QColor(255, 208, 96) : QColor(226, 92, 64));
        const QRect foot(switchSign.x() + 5, switchSign.bottom() - 18, switchSign.width() - 10, 14);
        m_scribe.write(foot, (junction.isFree ? tr("in %1") : tr("Locked, in %1")).arg(junction.distance),
                       {10.5, ink::bone});
        if (junction.isFree) {
            m_scribe.write(foot, m_keys.labelOf(Verb::Left), {10.5, ink::gold, QFont::Bold}, Qt::AlignLeft);
            m_scribe.write(foot, m_keys.labelOf(Verb::Right), {10.5, ink::gold, QFont::Bold}, Qt::AlignRight);
        }
    }

    void writeKeys(const World& world, const GameState& state)
    {
        const Terrain terrain(world, state);
        const std::optional<WagonRef> ridden = state.fleet.at(state.party.pose.place);
        const std::optional<WagonRef> wagon = ridden ? ridden : wagonAhead(terrain, state);
        if (!wagon || state.fleet.trainOf(*wagon).isUnderWay())
            return;
        QStringList hints;
        const auto add = [&](Verb verb, const QString& deed) { hints << m_keys.labelOf(verb) + ' ' + deed; };
        if (ridden && powerOf(world, state.fleet.trainOf(*wagon)).obeysRiders) {
            add(Verb::Forward, tr("drives"));
            add(Verb::Back, tr("brakes, reverses"));
        }
        if (ridden || !stockOf(world, state.fleet[*wagon]).isEngine)
            add(Verb::Board, ridden ? tr("climbs out") : tr("climbs in"));
        if (const QList<Coupling> couplings = couplingsInReach(terrain, state); !couplings.isEmpty())
            add(Verb::Couple, couplings.first().isMade() ? tr("uncouples") : tr("couples"));
        if (hints.isEmpty())
            return;
        paintBand(m_painter, m_fit.toWindow(keyStrip.adjusted(-100, 0, 100, 0))); // Its ends are clear.
        m_scribe.write(keyStrip, hints.join("  ·  "), {10, ink::bone});
    }

private:
    void paintBranch(int rightTurns, const QColor& colour)
    {
        const Track track{{}, Direction::South, turned(Direction::North, rightTurns)};
        const QRectF box = m_fit.toWindow(switchSign);
        m_painter.save();
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.translate(box.center().x(), box.top() + box.height() * 0.42);
        m_painter.scale(box.width() * 0.42, box.width() * 0.42);
        const auto [end, ahead] = pointOn(track, 1.0);
        const QPointF aside(-ahead.y(), ahead.x());
        for (const auto& [paint, rim] : {std::pair{QColor(10, 8, 12), 0.1}, {colour, 0.0}}) {
            m_painter.setPen(QPen(paint, 0.17 + rim, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            m_painter.drawPolyline(lineOf(track));
            m_painter.setPen(QPen(paint, 0.02 + rim, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            m_painter.setBrush(paint);
            m_painter.drawPolygon(
                QPolygonF({end + ahead * 0.28, end - ahead * 0.04 + aside * 0.22, end - ahead * 0.04 - aside * 0.22}));
        }
        m_painter.restore();
    }

    QPainter& m_painter;
    const ScreenFit& m_fit;
    Scribe m_scribe;
    const KeyMap& m_keys;
};

} // namespace

void paintRideSigns(QPainter& window, const ScreenFit& fit, const World& world, const GameState& state,
                    const KeyMap& keys)
{
    RideSigns signs(window, fit, keys);
    if (const auto junction = outlookOf(world, state).value_or(Outlook()).junction)
        signs.paintJunction(*junction);
    signs.writeKeys(world, state);
}

} // namespace dm
