#include "editor/ui/catalogs/PicturePanel.h"

#include "editor/document/catalogs/xml/EntryEdits.h"
#include "editor/tools/Glyph.h"
#include "editor/ui/catalogs/Gallery.h"
#include "editor/ui/fields/ParamRow.h"
#include "editor/ui/style/Labels.h"
#include "editor/ui/style/Theme.h"

#include "common/art/PictureFile.h"
#include "common/base/Task.h"
#include "editor/ui/style/Widgets.h"
#include "game/ui/Waiting.h"
#include <QCollator>
#include <QFileDialog>
#include <QGridLayout>
#include <QPainter>
#include <QPushButton>
#include <QSettings>
#include <QToolButton>

namespace dm::editor {
namespace {

constexpr auto lastFolderKey = "editor/pictureFolder";

class Thumbnail : public QWidget {
public:
    explicit Thumbnail(QIcon icon) : m_icon(std::move(icon)) { setFixedSize(52, 52); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(m_icon.isNull() ? QPen(inkOf(Tone::Quiet), 1, Qt::DotLine) : QPen(Qt::NoPen));
        painter.setBrush(m_icon.isNull() ? QBrush() : QBrush(theme::well));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        m_icon.paint(&painter, rect().adjusted(4, 4, -4, -4));
    }

private:
    QIcon m_icon;
};

/// As people would write it: "Wooden Door 1" for "Wooden_Door_1.png".
QString captionOf(const QString& name)
{
    return (name.endsWith(".png", Qt::CaseInsensitive) ? name.chopped(4) : QString(name)).replace('_', ' ');
}

/// Frame 2 comes before frame 10.
QStringList inNaturalOrder(QStringList names)
{
    QCollator order(QLocale::English);
    order.setNumericMode(true);
    std::ranges::stable_sort(names, order);
    return names;
}

} // namespace

PicturePanel::PicturePanel(CatalogDraft& draft, const Workspace& showroom) : m_draft(draft), m_showroom(showroom)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
}

void PicturePanel::showEntry(qsizetype index)
{
    const XmlElement entry = m_draft.whole(index);
    const QList<PictureSlot> pictures = infoOf(m_draft.entries()[index].kind).pictures;
    QStringList shown{QString::number(index)};
    for (const PictureSlot& slot : pictures)
        shown.append(entry.textOf(slot.tag));
    // A press on one of the buttons finishes the field that had the focus, and the button must outlive that.
    if (std::exchange(m_shown, shown) == shown)
        return;
    m_index = index;
    std::ranges::for_each(std::exchange(m_rows, {}), retire);
    for (const PictureSlot& slot : pictures) {
        if (!slot.isRare || entry.child(slot.tag))
            layout()->addWidget(m_rows.emplace_back(makeRow(slot, entry.textOf(slot.tag))));
    }
}

QWidget* PicturePanel::makeRow(const PictureSlot& slot, const QString& name)
{
    const auto button = [&](const QString& text, const QString& hint, const char* objectName, auto choose) {
        QPushButton* made = makePlainButton(text, objectName + slot.tag);
        made->setToolTip(hint);
        made->setFixedWidth(made->fontMetrics().horizontalAdvance(text) + 22);
        connect(made, &QPushButton::clicked, this, [this, slot, choose] { (this->*choose)(slot); });
        return made;
    };
    QToolButton* clear = makeRowButton(Glyph::Close, tr("No picture"));
    clear->setObjectName("clear:" + slot.tag);
    clear->setEnabled(!name.isEmpty());
    connect(clear, &QToolButton::clicked, this, [this, slot] { set(slot, {}); });
    const bool isMissing = !name.isEmpty() && !m_showroom.renderer->art().find({name, m_draft.folder()});
    const QString file = QDir::isAbsolutePath(name) ? QFileInfo(name).fileName() : name;
    auto* caption = isMissing ? new Label(tr("%1 is missing").arg(file), Tone::Danger)
                              : new Label(name.isEmpty() ? slot.hint : file, Tone::Quiet);

    auto* row = new QWidget;
    row->setToolTip(editor::toolTip(slot.title, slot.hint));
    auto* grid = new QGridLayout(row);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(2);
    grid->setColumnMinimumWidth(0, 56);
    grid->setColumnStretch(1, 1);
    grid->addWidget(new Thumbnail(name.isEmpty() ? QIcon() : iconOf(name)), 0, 0, 2, 1);
    grid->addWidget(new Label(slot.title, Tone::Strong), 0, 1);
    grid->addWidget(button(tr("File…"), tr("Choose a picture on disk. It is copied beside the catalog."),
                           "file:", &PicturePanel::chooseFile),
                    0, 2);
    grid->addWidget(button(tr("Art…"), tr("Choose among the dungeon's pictures, its cut sheets and the built-in art."),
                           "art:", &PicturePanel::chooseArt),
                    0, 3);
    grid->addWidget(clear, 0, 4);
    grid->addWidget(caption, 1, 1, 1, 4);
    return row;
}

QIcon PicturePanel::iconOf(const QString& name) const
{
    TypeDef bearer;
    bearer.image = {name, m_draft.folder()};
    return m_showroom.pictures.iconOf(bearer);
}

void PicturePanel::chooseFile(const PictureSlot& slot)
{
    const QStringList patterns = picturePatterns();
    const QString near = QSettings().value(lastFolderKey, QFileInfo(m_draft.folder()).absolutePath()).toString();
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Choose a Picture"), near, tr("Pictures (%1)").arg(patterns.join(' ')),
                                     nullptr, QFileDialog::HideNameFilterDetails);
    if (path.isEmpty())
        return;
    QSettings().setValue(lastFolderKey, QFileInfo(path).absolutePath());
    ArtFolder art = m_showroom.renderer->art().copyOf(m_draft.folder());
    const auto read = waitFor(this, tr("Reading %1…").arg(QFileInfo(path).fileName()), [&]() -> Status {
        // It may have been chosen before, and painted over since.
        art.forget(path);
        const Result<QImage> picture = art.find(path) ? QImage() : readPicture(path);
        Task::leaveIfCancelled();
        return picture ? Status(Done{}) : picture.error();
    });
    if (read && !*read)
        emit refused(read->error().message());
    if (!read || !*read)
        return;
    m_showroom.renderer->shelveArt(std::move(art));
    set(slot, path);
}

void PicturePanel::chooseArt(const PictureSlot& slot)
{
    const ArtLibrary& art = m_showroom.renderer->art();
    // The dungeon's own come first, and then those that built-in types have in this place.
    QStringList names = inNaturalOrder(art.namesIn(m_draft.folder()));
    for (const XmlElement& entry : m_draft.builtInEntries(m_draft.entries()[m_index].kind))
        names.append(entry.textOf(entry.child(slot.tag) ? slot.tag : slot.tag + '1'));
    names += inNaturalOrder(art.namesIn({}));
    QSet<QString> seen{QString()};
    names.removeIf([&seen](const QString& name) {
        const qsizetype before = seen.size();
        seen.insert(nameKey(captionOf(name)));
        return seen.size() == before;
    });

    Gallery gallery{tr("Choose a Picture"), tr("The dungeon's own pictures and cut sheets come first.")};
    for (const QString& name : names)
        gallery.exhibits.append({captionOf(name), iconOf(name)});
    if (const std::optional<qsizetype> chosen = gallery.ask(this))
        set(slot, names[*chosen]);
}

bool PicturePanel::isOwn(const QString& name) const
{
    return !name.isEmpty() && (QDir::isAbsolutePath(name) || !m_showroom.renderer->art().find({name, {}}));
}

void PicturePanel::set(const PictureSlot& slot, const QString& name)
{
    XmlElement entry = m_draft.whole(m_index);
    setPicture(entry, slot.tag, name, m_draft.replaced(m_index));
    // A copy must not pass for its original in the palette.
    if (slot.tag == "look" && !name.isEmpty() && !m_draft.replaced(m_index) && !isOwn(entry.textOf("image")))
        setPicture(entry, "image", name, {});
    m_draft.update(m_index, entry);
    invalidate();
    emit edited();
}

} // namespace dm::editor
