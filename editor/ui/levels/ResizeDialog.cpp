#include "editor/ui/levels/ResizeDialog.h"

#include "common/check/Contents.h"
#include "editor/document/edits/levels/LevelEdits.h"
#include "editor/ui/levels/ResizePicture.h"
#include "editor/ui/style/Labels.h"

#include "editor/ui/style/Widgets.h"
#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QListWidget>
#include <QLocale>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>

namespace dm::editor {
namespace {

/// One square of the grid from which an anchor is chosen.
class AnchorButton : public QAbstractButton {
public:
    AnchorButton()
    {
        setCheckable(true);
        setFixedSize(22, 22);
        setAttribute(Qt::WA_Hover);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(isChecked() || hasFocus() || underMouse() ? inkOf(Tone::Accent) : palette().mid().color());
        painter.setBrush(palette().base());
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        painter.setPen(Qt::NoPen);
        painter.setBrush(inkOf(isChecked() ? Tone::Accent : Tone::Quiet));
        const double radius = isChecked() ? 5 : 1.5;
        painter.drawEllipse(QRectF(rect()).center(), radius, radius);
    }
};

QString describe(const ResizeLoss& loss)
{
    QStringList sentences;
    if (const QString parts = loss.inWords(); !parts.isEmpty())
        sentences.append(ResizeDialog::tr("This cuts off %1.").arg(parts));
    if (loss.start)
        sentences.append(ResizeDialog::tr("The start will move."));
    return sentences.join(' ');
}

/// The box around all that is not bare rock, with a tile to spare where the level has one.
QRect usedTiles(const Level& level)
{
    QRect used;
    level.forEachTile([&](TilePos pos) {
        if (level.tile(pos) != emptyTile)
            used |= justTile(pos);
    });
    for (const TilePos pos : level.withDetailedTiles({}))
        used |= justTile(pos);
    const QRect whole = tilesOf(level);
    return used.isEmpty() ? whole : used.marginsAdded(QMargins() + 1) & whole;
}

/// What an author would call it: a plain wall or floor goes by its ornate. Null for the side of a door.
const TypeDef* namesakeOf(const Catalogs& catalogs, const Part& part)
{
    const TypeDef& type = *part.type;
    const Params& params = part.details.params;
    if (part.kind == PartKind::Wall && catalogs.walls.find(type.name)->behaviour == WallBehaviour::DoorSide)
        return nullptr;
    const TypeDef* ornate = part.kind == PartKind::Wall
                                ? catalogs.ornates.find(nameIn(type, params, ParamType::Ornate))
                                : catalogs.floorOrnates.find(nameIn(type, params, ParamType::FloorOrnate));
    return ornate && type.mechanism == MechanismKind::None ? ornate : likenessOf(&type, params, catalogs);
}

} // namespace

ResizeDialog::ResizeDialog(const Workspace& workspace, int level, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_level(level), m_catalogs(workspace.document.dungeon().catalogs),
      m_parts(partsInRows(workspace.document.dungeon(), level)), m_anchors(new QButtonGroup(this)),
      m_picture(new ResizePicture(workspace, level)), m_remark(new Label), m_losses(new QListWidget)
{
    const Level& old = workspace.document.dungeon().levels[level];
    m_oldSize = {old.width(), old.height()};
    m_bounds = {{}, m_oldSize};
    setWindowTitle(tr("Resize “%1”").arg(forTitle(old.name)));

    m_width = makeNumberBox("width", old.width(), 1, limits::levelSide);
    m_height = makeNumberBox("height", old.height(), 1, limits::levelSide);
    m_east = makeNumberBox("east", old.offset.x, -limits::levelOffset, limits::levelOffset);
    m_south = makeNumberBox("south", old.offset.y, -limits::levelOffset, limits::levelOffset);
    for (QSpinBox* box : {m_east, m_south}) {
        box->setToolTip(tr("Where the level's north-west corner lies in the stack. It follows the frame, so that "
                           "stairs and pits still meet. Change it only to slide the level."));
    }
    QPushButton* trim = makePlainButton(tr("&Trim to What Is Dug"), "trim");
    m_remark->setObjectName("remark");
    m_remark->setWordWrap(true);
    m_losses->setObjectName("losses");
    m_losses->setAccessibleName(tr("What would be cut off"));
    m_losses->setIconSize({22, 22});
    m_losses->setSelectionMode(QListWidget::NoSelection);
    m_losses->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_losses->setFixedWidth(290);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    m_accept->setText(tr("Resize"));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(16, 16, 16, 14);
    grid->setHorizontalSpacing(16);
    grid->setVerticalSpacing(9);
    auto* form = new QFormLayout;
    grid->addLayout(form, 0, 1);
    form->addRow(tr("&Width"), m_width);
    form->addRow(tr("&Height"), m_height);
    form->addRow(tr("Offset &east"), m_east);
    form->addRow(tr("Offset &south"), m_south);
    form->addRow(tr("Hold still"), makeAnchors());
    form->addRow(QString(), trim);
    grid->addWidget(m_picture, 0, 0, 3, 1);
    grid->addWidget(m_remark, 1, 1);
    grid->addWidget(m_losses, 2, 1);
    grid->addWidget(buttons, 3, 0, 1, 2);
    grid->setRowStretch(2, 1);
    grid->setColumnStretch(0, 1);
    resize(820, 540);

    connect(m_width, &QSpinBox::valueChanged, this, &ResizeDialog::holdToAnchor);
    connect(m_height, &QSpinBox::valueChanged, this, &ResizeDialog::holdToAnchor);
    connect(m_anchors, &QButtonGroup::idClicked, this, &ResizeDialog::holdToAnchor);
    connect(m_picture, &ResizePicture::dragged, this, [this](QPoint corner) {
        if (corner != m_bounds.topLeft())
            placeFreely({corner, m_bounds.size()});
    });
    connect(trim, &QPushButton::clicked, this,
            [this] { placeFreely(usedTiles(m_workspace.document.dungeon().levels[m_level])); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setBounds(m_bounds);
    m_width->setFocus();
    m_width->selectAll();
}

TilePos ResizeDialog::offset() const
{
    return {m_east->value(), m_south->value()};
}

QLayout* ResizeDialog::makeAnchors()
{
    const QStringList names{tr("North-west"), tr("North"),      tr("North-east"), tr("West"),      tr("Middle"),
                            tr("East"),       tr("South-west"), tr("South"),      tr("South-east")};
    m_anchors->setObjectName("anchors");
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    grid->setColumnStretch(3, 1);
    for (int index = 0; const Qt::Alignment row : {Qt::AlignTop, Qt::AlignVCenter, Qt::AlignBottom}) {
        for (const Qt::Alignment column : {Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight}) {
            auto* button = new AnchorButton;
            button->setToolTip(names[index]);
            button->setAccessibleName(names[index]);
            button->setChecked(index == 0);
            m_anchors->addButton(button, static_cast<int>((row | column).toInt()));
            grid->addWidget(button, index / 3, index % 3);
            ++index;
        }
    }
    return grid;
}

void ResizeDialog::holdToAnchor()
{
    const QSize tiles(m_width->value(), m_height->value());
    if (m_anchors->checkedButton())
        setBounds(anchoredBounds(m_oldSize, tiles, Qt::Alignment(QFlag(m_anchors->checkedId()))));
    else
        setBounds({m_bounds.topLeft(), tiles});
}

void ResizeDialog::placeFreely(const QRect& bounds)
{
    if (QAbstractButton* anchor = m_anchors->checkedButton()) {
        m_anchors->setExclusive(false);
        anchor->setChecked(false);
        m_anchors->setExclusive(true);
    }
    const QSignalBlocker quietWidth(m_width);
    const QSignalBlocker quietHeight(m_height);
    m_width->setValue(bounds.width());
    m_height->setValue(bounds.height());
    setBounds(bounds);
}

void ResizeDialog::setBounds(const QRect& bounds)
{
    m_east->setValue(m_east->value() + bounds.x() - m_bounds.x());
    m_south->setValue(m_south->value() + bounds.y() - m_bounds.y());
    m_bounds = bounds;
    m_picture->setBounds(bounds);

    const Dungeon& dungeon = m_workspace.document.dungeon();
    const QString fault = levelSizeFault(dungeon, m_level, bounds.size());
    const QString loss = describe(resizeLoss(m_workspace.document, m_level, bounds));
    const QString remark = fault.isEmpty() ? loss : fault;
    m_remark->setText(remark.isEmpty() ? tr("No floor is cut off. Drag the frame to move it.") : remark);
    m_remark->setTone(remark.isEmpty() ? Tone::Quiet : Tone::Danger);
    m_accept->setEnabled(fault.isEmpty());
    listLosses();
}

void ResizeDialog::listLosses()
{
    struct Loss {
        const TypeDef* type = nullptr;
        int count = 0;
        QStringList ids = {};
    };
    QMap<QString, Loss> losses;
    const auto add = [&losses](const TypeDef& type, const QString& id) {
        Loss& loss = losses[type.name];
        loss.type = &type;
        ++loss.count;
        if (constexpr qsizetype mostNamed = 12; !id.isEmpty() && loss.ids.size() < mostNamed)
            loss.ids.append(id);
    };
    for (const Part& part : std::as_const(m_parts)) {
        if (m_bounds.contains(part.place.tile.x, part.place.tile.y))
            continue;
        if (const TypeDef* type = namesakeOf(m_catalogs, part))
            add(*type, part.details.id);
        forEachContent(part.details.contents,
                       [&](const Content& content, const ContentPath&) { add(m_catalogs.items[content.type], {}); });
    }

    m_losses->clear();
    for (const auto& [type, count, ids] : std::as_const(losses)) {
        const QString what = count == 1 ? type->name : tr("%1 × %2").arg(type->name, QString::number(count));
        auto* row = new QListWidgetItem(m_workspace.pictures.iconOf(*type),
                                        ids.isEmpty() ? what : tr("%1: %2").arg(what, ids.join(", ")), m_losses);
        row->setToolTip(editor::toolTip(what, ids.join(", ")));
    }
}

} // namespace dm::editor
