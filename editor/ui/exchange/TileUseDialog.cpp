#include "editor/ui/exchange/TileUseDialog.h"

#include "editor/ui/style/Labels.h"
#include "editor/ui/style/Pictures.h"
#include "editor/ui/style/Theme.h"
#include "editor/ui/style/Widgets.h"
#include "game/ui/Waiting.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QListWidget>
#include <QPainter>
#include <QtMath>

namespace dm::editor {
namespace {

constexpr int gidRole = Qt::UserRole;
constexpr int plainPictureRole = Qt::UserRole + 1;
constexpr QSize tilePictureSize = TileSurvey::pictureSize;
constexpr QSize levelPictureSize(400, 400);

QString titleOfUse(tiled::Use use)
{
    return std::array{TileUseDialog::tr("Ground"), TileUseDialog::tr("Rock"),
                      TileUseDialog::tr("Rails")}[static_cast<size_t>(use)];
}

/// For a tile whose image is missing.
QImage numberedSquare(quint32 gid)
{
    QImage image(tilePictureSize, QImage::Format_RGB32);
    image.fill(QColor::fromHsv(static_cast<int>(gid * 47 % 360), 70, 150));
    QPainter painter(&image);
    painter.setPen(theme::ink);
    painter.drawText(image.rect(), Qt::AlignCenter, QString::number(gid));
    return image;
}

} // namespace

TileUseDialog::TileUseDialog(TileSurvey survey, QWidget* parent)
    : QDialog(parent), m_survey(std::move(survey)), m_tiles(new QListWidget), m_preview(new QLabel)
{
    setWindowTitle(tr("Which Tiles Are Rock?"));
    m_tiles->setObjectName("tiledTiles");
    m_tiles->setViewMode(QListView::IconMode);
    m_tiles->setMovement(QListView::Static);
    m_tiles->setResizeMode(QListView::Adjust);
    m_tiles->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tiles->setIconSize(tilePictureSize);
    m_tiles->setGridSize(tilePictureSize + QSize(20, 30));
    m_tiles->setMinimumWidth(6 * m_tiles->gridSize().width() + 24);
    m_preview->setObjectName("tiledLevel");
    m_preview->setFixedSize(levelPictureSize);
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->installEventFilter(this);

    auto* marks = new QHBoxLayout;
    marks->addWidget(new Label(tr("The selected tiles are")));
    const std::array texts{tr("&Ground"), tr("&Rock"), tr("R&ails")};
    for (const tiled::Use use : {tiled::Use::Rock, tiled::Use::Rails, tiled::Use::Ground}) {
        QPushButton* button = makePlainButton(texts[static_cast<size_t>(use)], "mark" + titleOfUse(use));
        connect(button, &QPushButton::clicked, this, [this, use] { markSelection(use); });
        marks->addWidget(button);
    }
    marks->addStretch();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Import"));
    auto* grid = new QGridLayout(this);
    grid->addWidget(new Label(tr("Select tiles here or on the level. A double click makes one rock, or ground again."),
                              Tone::Quiet),
                    0, 0, 1, 2);
    grid->addWidget(m_tiles, 1, 0);
    grid->addWidget(m_preview, 1, 1, Qt::AlignTop);
    grid->addLayout(marks, 2, 0);
    grid->addWidget(buttons, 2, 1);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_tiles, &QListWidget::itemSelectionChanged, this, &TileUseDialog::showLevel);
    connect(m_tiles, &QListWidget::itemDoubleClicked, this, &TileUseDialog::toggleRock);
    m_pause.setSingleShot(true);
    m_pause.callOnTimeout(this, [this] {
        if (QApplication::mouseButtons() != Qt::NoButton)
            m_pause.start();
        else if (isVisible())
            drawLevel();
    });
    addTiles();
    showUses();
}

void TileUseDialog::addTiles()
{
    for (const auto& [gid, cells, className, picture] : m_survey.tiles()) {
        auto* item = new QListWidgetItem(m_tiles);
        item->setData(gidRole, gid);
        item->setData(plainPictureRole, picture.isNull() ? numberedSquare(gid) : picture);
        item->setToolTip(editor::toolTip(tr("Tile %1 %2").arg(gid).arg(className), tr("Cells: %1").arg(cells)));
        if (QStringList{"rock", "wall", "solid"}.contains(className.trimmed(), Qt::CaseInsensitive))
            m_uses.insert(gid, tiled::Use::Rock);
    }
}

void TileUseDialog::markSelection(tiled::Use use)
{
    for (const QListWidgetItem* item : m_tiles->selectedItems())
        m_uses.insert(item->data(gidRole).toUInt(), use);
    showUses();
}

void TileUseDialog::toggleRock()
{
    if (const QListWidgetItem* item = m_tiles->currentItem())
        markSelection(m_uses.value(item->data(gidRole).toUInt()) == tiled::Use::Rock ? tiled::Use::Ground
                                                                                     : tiled::Use::Rock);
}

void TileUseDialog::showUses()
{
    for (int row = 0; row < m_tiles->count(); ++row) {
        QListWidgetItem* item = m_tiles->item(row);
        const tiled::Use use = m_uses.value(item->data(gidRole).toUInt());
        item->setIcon(QPixmap::fromImage(item->data(plainPictureRole).value<QImage>()));
        item->setText(titleOfUse(use));
        item->setForeground(inkOf(use == tiled::Use::Ground ? Tone::Quiet : Tone::Accent));
    }
    showLevel();
}

void TileUseDialog::showLevel()
{
    // A dialog of progress must not come between the two halves of a double click.
    if (m_survey.isLarge())
        m_pause.start(QApplication::doubleClickInterval());
    else
        drawLevel();
}

void TileUseDialog::drawLevel()
{
    QSet<quint32> selected;
    for (const QListWidgetItem* item : m_tiles->selectedItems())
        selected.insert(item->data(gidRole).toUInt());
    QImage level;
    runPatiently(this, tr("Drawing the level…"), [&] { level = m_survey.pictureOfLevel(m_uses, selected); });
    if (!level.isNull())
        m_preview->setPixmap(QPixmap::fromImage(scaledToFit(level, levelPictureSize)));
}

void TileUseDialog::selectTileAt(QPointF point)
{
    const QSizeF shown = m_preview->pixmap().size();
    if (shown.isEmpty())
        return;
    const QPointF tiles = (point - QRectF(m_preview->rect()).center() + QRectF({}, shown).center()) *
                          m_survey.size().width() / shown.width();
    const quint32 top = m_survey.tileAt({qFloor(tiles.x()), qFloor(tiles.y())});
    for (int row = 0; row < m_tiles->count(); ++row) {
        if (m_tiles->item(row)->data(gidRole).toUInt() == top)
            m_tiles->setCurrentRow(row);
    }
}

bool TileUseDialog::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress)
        selectTileAt(static_cast<QMouseEvent*>(event)->position());
    else if (event->type() == QEvent::MouseButtonDblClick)
        toggleRock();
    return QDialog::eventFilter(watched, event);
}

} // namespace dm::editor
