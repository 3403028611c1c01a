#include "editor/ui/panels/Palette.h"

#include "editor/ui/style/Labels.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QWheelEvent>

namespace dm::editor {
namespace {

constexpr int swatchSide = 44;
constexpr int nameRole = Qt::AccessibleTextRole;

/// Pictures in rows, as tall as it takes to show them all.
class SwatchGrid : public QListWidget {
public:
    SwatchGrid()
    {
        setProperty("tone", "shelf");
        setViewMode(IconMode);
        setMovement(Static);
        setResizeMode(Adjust);
        setIconSize({32, 32});
        setGridSize({swatchSide, swatchSide});
        setFocusPolicy(Qt::TabFocus);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }

    void updateGeometries() override
    {
        const int columns = std::max(1, (viewport()->width() - 1) / swatchSide);
        setFixedHeight((count() + columns - 1) / columns * swatchSide);
        QListWidget::updateGeometries();
    }

protected:
    void initViewItemOption(QStyleOptionViewItem* option) const override
    {
        QListWidget::initViewItemOption(option);
        option->decorationPosition = QStyleOptionViewItem::Left;
    }

    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

Palette::Palette(Workspace& workspace) : m_workspace(workspace)
{
    setObjectName("palette");
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(3 * swatchSide + 30);
    setWidget(new QWidget);
    auto* column = new QVBoxLayout(widget());
    column->setContentsMargins(8, 2, 8, 8);
    column->setSpacing(3);

    for (const ShelfInfo& info : allShelves()) {
        const Section section{info.shelf, new Label({}, Tone::Accent), new SwatchGrid};
        section.choice->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        section.swatches->setAccessibleName(info.title);
        auto* heading = new QHBoxLayout;
        heading->setContentsMargins(2, 7, 6, 0);
        heading->addWidget(new Label(info.title, Tone::Quiet));
        heading->addWidget(section.choice, 1);
        column->addLayout(heading);
        column->addWidget(section.swatches);
        connect(section.swatches, &QListWidget::itemSelectionChanged, this, [this, section] {
            if (const auto chosen = section.swatches->selectedItems(); !chosen.isEmpty())
                m_workspace.tools.choose(Swatch{section.shelf, chosen.first()->data(nameRole).toString()});
        });
        m_sections.append(section);
    }
    column->addStretch();

    restock();
    connect(&workspace.document, &Document::replaced, this, &Palette::restock);
    connect(&workspace.tools, &ToolBox::choiceChanged, this, &Palette::showChoice);
}

void Palette::restock()
{
    const Catalogs& catalogs = m_workspace.document.dungeon().catalogs;
    for (const Section& section : std::as_const(m_sections)) {
        const QSignalBlocker quiet(section.swatches);
        section.swatches->clear();
        for (const TypeDef* type : typesOn(section.shelf, catalogs)) {
            auto* item = new QListWidgetItem(section.swatches);
            item->setIcon(m_workspace.pictures.iconOf(*likenessOf(type, {}, catalogs)));
            item->setData(nameRole, type->name);
            item->setToolTip(editor::toolTip(type->name, type->hint));
            item->setSizeHint({swatchSide, swatchSide});
        }
    }
    showChoice();
}

void Palette::showChoice()
{
    const Tool& tool = m_workspace.tools.current();
    for (const Section& section : std::as_const(m_sections)) {
        const bool isInHand = tool.info().shelves.contains(section.shelf) && tool.swatch().shelf == section.shelf;
        const QString name = isInHand ? tool.swatch().name : QString();
        const QSignalBlocker quiet(section.swatches);
        section.choice->setText(name);
        for (int row = 0; row < section.swatches->count(); ++row) {
            QListWidgetItem* item = section.swatches->item(row);
            item->setSelected(item->data(nameRole) == name);
        }
    }
}

} // namespace dm::editor
