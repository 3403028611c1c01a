#include "editor/ui/drawing/GeneratorDialog.h"

#include "editor/document/edits/levels/LevelEdits.h"
#include "editor/ui/drawing/LevelThumbnail.h"
#include "editor/ui/style/Icons.h"
#include "editor/ui/style/Labels.h"

#include "editor/ui/style/Widgets.h"
#include "game/ui/Waiting.h"
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPainter>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSlider>
#include <QSpinBox>

namespace dm::editor {
namespace {

constexpr int largestSeed = 999999;

/// A new dungeon's first room, or less.
bool isAsGoodAsBlank(const Document& document, int level)
{
    const Dungeon& dungeon = document.dungeon();
    const ResizeLoss loss = resizeLoss(document, level, {});
    return loss.tiles <= 9 && loss == ResizeLoss{.tiles = loss.tiles, .start = loss.start} &&
           dungeon.levels[level].withDetailedTiles({}).empty();
}

int floorOf(const Level& level)
{
    int floor = 0;
    level.forEachTile([&](TilePos pos) { floor += level.tile(pos) != emptyTile; });
    return floor;
}

} // namespace

class GeneratorDialog::Picture : public QWidget {
public:
    explicit Picture(const Workspace& workspace) : m_workspace(workspace)
    {
        setObjectName("picture");
        setMinimumSize(440, 440);
    }

    void setLevel(std::optional<GeneratedLevel> made, bool showsStart)
    {
        m_made = std::move(made);
        m_showsStart = showsStart;
        m_thumbnail.invalidate();
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        if (!m_made)
            return;
        QPainter painter(this);
        m_thumbnail.paint(painter, *this, m_workspace.document.dungeon().catalogs, m_workspace.pictures, m_made->level);
        if (m_showsStart)
            LevelThumbnail::paintStart(painter, LevelThumbnail::placing(*this, m_made->level), m_made->start);
    }

private:
    const Workspace& m_workspace;
    std::optional<GeneratedLevel> m_made;
    bool m_showsStart = false;
    LevelThumbnail m_thumbnail;
};

GeneratorDialog::GeneratorDialog(const Workspace& workspace, const Recipe& recipe, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_recipe(recipe), m_form(new QFormLayout), m_destination(new QComboBox),
      m_startsHere(new QCheckBox(tr("The &party starts there"))), m_picture(new Picture(workspace)),
      m_summary(new Label({}, Tone::Quiet)), m_remark(new Label)
{
    setWindowTitle(tr("Generate Level"));
    m_summary->setObjectName("summary");
    m_remark->setObjectName("remark");
    m_remark->setWordWrap(true);
    m_remark->setAlignment(Qt::AlignTop);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_generate = buttons->button(QDialogButtonBox::Ok);

    auto* answers = new QWidget;
    answers->setFixedWidth(fontMetrics().averageCharWidth() * 50);
    auto* column = new QVBoxLayout(answers);
    column->setContentsMargins({});
    column->addLayout(m_form);
    column->addWidget(m_remark, 1);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(16, 16, 16, 14);
    grid->setHorizontalSpacing(18);
    grid->addWidget(m_picture, 0, 0);
    grid->addWidget(answers, 0, 1);
    grid->addWidget(m_summary, 1, 0);
    grid->addWidget(buttons, 1, 1);
    grid->setColumnStretch(0, 1);
    m_form->setSpacing(10);
    addPlanRows();
    addLayoutRows();
    addDestinationRows();

    // A large level takes a moment, so changes that come together are drawn once.
    m_redrawSoon.setSingleShot(true);
    m_redrawSoon.setInterval(15);
    connect(&m_redrawSoon, &QTimer::timeout, this, &GeneratorDialog::redraw);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    review();
}

int GeneratorDialog::levelIndex() const
{
    return m_destination->currentData().toInt();
}

StartMove GeneratorDialog::startMove() const
{
    return m_startsHere->isChecked() ? StartMove::Always : StartMove::IfNeeded;
}

void GeneratorDialog::addPlanRows()
{
    auto* kind = new QComboBox;
    kind->setObjectName("layout");
    kind->addItems({tr("Maze"), tr("Cave"), tr("Rooms and passages")});
    kind->setCurrentIndex(static_cast<int>(m_recipe.layout));
    kind->setFocus();
    connect(kind, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_recipe.layout = static_cast<Layout>(index);
        review();
    });
    m_form->addRow(tr("&Layout"), kind);

    QSpinBox* seed = makeNumber("seed", m_recipe.seed, 0, largestSeed);
    seed->setToolTip(tr("The same seed and settings always give the same level."));
    QPushButton* roll = makePlainButton(tr("&Another"), "roll");
    roll->setIcon(icon(Glyph::Generate));
    connect(roll, &QPushButton::clicked, seed,
            [seed] { seed->setValue(QRandomGenerator::global()->bounded(largestSeed + 1)); });
    auto* seedRow = new QHBoxLayout;
    seedRow->addWidget(seed, 1);
    seedRow->addWidget(roll, 1);
    m_form->addRow(tr("Seed"), seedRow);

    auto* sizeRow = new QHBoxLayout;
    sizeRow->addWidget(makeNumber("width", m_recipe.size.rwidth(), Recipe::smallestSide, limits::levelSide), 1);
    sizeRow->addWidget(new Label(tr("×"), Tone::Quiet));
    sizeRow->addWidget(makeNumber("height", m_recipe.size.rheight(), Recipe::smallestSide, limits::levelSide), 1);
    m_form->addRow(tr("Size"), sizeRow);
}

void GeneratorDialog::addLayoutRows()
{
    using enum Layout;
    addShare("winding", tr("&Winding"), tr("From long straight runs to a turn at every chance."), m_recipe.winding,
             {Maze});
    addShare("openness", tr("&Openness"), tr("From pockets and tunnels to one wide hall."), m_recipe.openness, {Cave});
    addShare("smoothness", tr("S&moothness"), tr("From ragged walls to round ones."), m_recipe.smoothness, {Cave});
    addShare("roomSize", tr("&Room size"), tr("From many cells to a few halls."), m_recipe.roomSize, {Rooms});
    addShare("density", tr("De&nsity"), tr("From mostly passages to a room wherever one fits."), m_recipe.density,
             {Rooms});
    addShare("loops", tr("L&oops"), tr("From one way between any two places to many."), m_recipe.loops, {Maze, Rooms});
    addShare("doors", tr("&Doors"), tr("How many ways into a room have a door, with a button."), m_recipe.doors,
             {Rooms});
    auto* thin = new QCheckBox(tr("&Thin walls, with no rock between"));
    thin->setObjectName("thinWalls");
    thin->setChecked(m_recipe.hasThinWalls);
    connect(thin, &QCheckBox::toggled, this, [this](bool isOn) {
        m_recipe.hasThinWalls = isOn;
        review();
    });
    m_form->addRow(QString(), thin);
    m_layoutRows.append({thin, {Maze}});
}

void GeneratorDialog::addDestinationRows()
{
    const Dungeon& dungeon = m_workspace.document.dungeon();
    const int current = m_workspace.document.currentLevel();
    m_destination->setObjectName("destination");
    m_destination->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_destination->addItem(tr("A new level, under the last"), dungeon.levels.size());
    m_destination->addItem(tr("“%1”, replacing it").arg(dungeon.levels[current].name), current);
    m_destination->setCurrentIndex(isAsGoodAsBlank(m_workspace.document, current) ? 1 : 0);
    m_startsHere->setObjectName("startsHere");
    m_form->addItem(new QSpacerItem(0, 8));
    m_form->addRow(tr("&Into"), m_destination);
    m_form->addRow(QString(), m_startsHere);
    const auto offerStart = [this, &dungeon] {
        const bool mustMove = dungeon.start.place.level == levelIndex();
        m_startsHere->setChecked(mustMove);
        m_startsHere->setEnabled(!mustMove);
        review();
    };
    offerStart();
    connect(m_destination, &QComboBox::currentIndexChanged, this, offerStart);
    connect(m_startsHere, &QCheckBox::toggled, this, &GeneratorDialog::review);
}

QSpinBox* GeneratorDialog::makeNumber(const char* objectName, int& value, int least, int most)
{
    auto* box = new QSpinBox;
    box->setObjectName(objectName);
    box->setRange(least, most);
    box->setValue(value);
    value = box->value();
    connect(box, &QSpinBox::valueChanged, this, [this, &value](int number) {
        value = number;
        review();
    });
    return box;
}

void GeneratorDialog::addShare(const char* objectName, const QString& label, const QString& hint, int& share,
                               const QList<Layout>& layouts)
{
    // In steps that can be found again, to make the same level twice.
    constexpr int step = 5;
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(objectName);
    slider->setRange(0, 100 / step);
    slider->setPageStep(2);
    slider->setValue(share / step);
    auto* number = new Label(QString::number(share), Tone::Quiet);
    number->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    number->setFixedWidth(fontMetrics().horizontalAdvance("1000"));
    connect(slider, &QSlider::valueChanged, this, [this, number, &share](int steps) {
        share = steps * step;
        number->setNum(share);
        review();
    });
    auto* field = new QWidget;
    field->setToolTip(hint);
    field->setFocusProxy(slider);
    auto* row = new QHBoxLayout(field);
    row->setContentsMargins({});
    row->addWidget(slider);
    row->addWidget(number);
    m_form->addRow(label, field);
    m_layoutRows.append({field, layouts});
}

void GeneratorDialog::review()
{
    for (const auto& [field, layouts] : std::as_const(m_layoutRows))
        m_form->setRowVisible(field, layouts.contains(m_recipe.layout));
    const Dungeon& dungeon = m_workspace.document.dungeon();
    const bool replaces = levelIndex() < dungeon.levels.size();
    const QString fault = generatorFault(dungeon, levelIndex(), m_recipe.size);
    const QString loss = replaces ? resizeLoss(m_workspace.document, levelIndex(), {}).inWords() : QString();
    m_remark->setText(fault.isEmpty() && !loss.isEmpty() ? tr("This removes %1. Undo brings all back.").arg(loss)
                                                         : fault);
    m_remark->setTone(fault.isEmpty() ? Tone::Accent : Tone::Danger);
    m_generate->setText(replaces ? tr("Replace Level") : tr("Add Level"));
    m_generate->setEnabled(fault.isEmpty());
    if (!m_redrawSoon.isActive())
        m_redrawSoon.start();
}

void GeneratorDialog::redraw()
{
    std::optional<GeneratedLevel> made;
    const auto generate = [&made, dungeon = m_workspace.document.dungeon(), index = levelIndex(), recipe = m_recipe] {
        made = generateLevel(dungeon, index, recipe);
    };
    if (!runPatiently(this, tr("Drawing the level…"), generate))
        made.reset();
    m_summary->setText(made ? tr("%L1 tiles of floor, all connected").arg(floorOf(made->level)) : QString());
    m_picture->setLevel(made, m_startsHere->isChecked());
}

} // namespace dm::editor
