#include "editor/ui/catalogs/CatalogDialog.h"

#include "common/base/Discard.h"
#include "editor/document/Transaction.h"
#include "editor/document/catalogs/LiveCatalogs.h"
#include "editor/document/catalogs/Showroom.h"
#include "editor/document/catalogs/TypeUses.h"
#include "editor/ui/catalogs/Gallery.h"
#include "editor/ui/catalogs/PicturePanel.h"
#include "editor/ui/catalogs/TypeForm.h"
#include "editor/ui/catalogs/TypeList.h"
#include "editor/ui/panels/Preview.h"
#include "editor/ui/shell/Questions.h"
#include "editor/ui/style/Icons.h"
#include "editor/ui/style/Labels.h"

#include "editor/ui/style/Widgets.h"
#include <QButtonGroup>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>
#include <QScreen>
#include <QStackedLayout>
#include <QToolButton>

namespace dm::editor {
namespace {

constexpr int listWidth = 200;
constexpr int previewWidth = 364;

} // namespace

CatalogDialog::CatalogDialog(Workspace& workspace, LiveCatalogs& live, CatalogDraft draft, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_live(live), m_draft(std::move(draft)),
      m_catalogs(workspace.document.dungeon().catalogs),
      m_showroom(workspace.renderer, workspace.builtIn, showroomFor(m_catalogs, TypeKind::Tile, {}, 1)),
      m_list(new TypeList(m_draft, m_showroom)), m_form(new TypeForm(m_draft, m_showroom)),
      m_pictures(new PicturePanel(m_draft, m_showroom)), m_distance(new QButtonGroup(this)), m_remark(new Label),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::Apply)),
      m_pages(new QStackedLayout)
{
    setObjectName("catalogDialog");
    setWindowTitle(tr("Your Own Types"));
    m_remark->setObjectName("remark");
    auto* body = new QHBoxLayout;
    body->setSpacing(12);
    body->addLayout(makeListColumn());
    body->addLayout(m_pages, 1);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_remark, 1);
    foot->addWidget(m_buttons);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addLayout(body, 1);
    column->addLayout(foot);
    m_pages->addWidget(makeWelcome());
    m_pages->addWidget(makeEditor());
    resize(QSize(1280, 680).boundedTo(screen()->availableSize() - QSize(20, 50)));

    const auto refuse = [this](const QString& why) { say(why, true); };
    connect(m_form, &TypeForm::edited, this, &CatalogDialog::review);
    connect(m_form, &TypeForm::refused, this, refuse);
    connect(m_pictures, &PicturePanel::edited, this, &CatalogDialog::review);
    connect(m_pictures, &PicturePanel::refused, this, refuse);
    connect(m_list, &TypeList::chosen, this, [this](qsizetype index) {
        m_form->commit();
        showEntry(index);
    });
    connect(m_distance, &QButtonGroup::idClicked, this, &CatalogDialog::stage);
    connect(&live, &LiveCatalogs::reloaded, m_pictures, &PicturePanel::invalidate);
    connect(&live, &LiveCatalogs::reloaded, this, &CatalogDialog::review);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &CatalogDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &CatalogDialog::reject);
    connect(m_buttons->button(QDialogButtonBox::Apply), &QPushButton::clicked, this, &CatalogDialog::apply);
    present(m_draft.entries().isEmpty() ? std::nullopt : std::optional<qsizetype>(0));
}

CatalogDialog::~CatalogDialog()
{
    // The widgets use the draft and the showroom, so they must go first.
    m_form->showEntry({});
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    // This frees the pictures that were only tried.
    if (m_draft.folder() == m_workspace.document.dungeon().catalogFolder.path()) {
        ArtFolder art = m_workspace.renderer->art().copyOf(m_draft.folder());
        art.forgetOutsiders();
        m_workspace.renderer->shelveArt(std::move(art));
    } else {
        m_workspace.renderer->forgetArt(m_draft.folder());
    }
}

QLayout* CatalogDialog::makeListColumn()
{
    QPushButton* create = makePlainButton(tr("&New"), "newType");
    create->setIcon(icon(Glyph::Plus));
    create->setMenu(new QMenu(create));
    for (const TypeKind kind : every<TypeKind>())
        create->menu()->addAction(tr("%1…").arg(infoOf(kind).noun), this, [this, kind] { add(kind); });
    QPushButton* copy = makePlainButton(tr("&Duplicate"), "duplicateType");
    QPushButton* remove = makePlainButton(tr("&Remove"), "removeType");
    connect(copy, &QPushButton::clicked, this, &CatalogDialog::duplicate);
    connect(remove, &QPushButton::clicked, this, &CatalogDialog::removeCurrent);
    m_entryButtons = {copy, remove};

    m_list->setFixedWidth(listWidth);
    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    grid->addWidget(create, 0, 0, 1, 2);
    grid->addWidget(m_list, 1, 0, 1, 2);
    grid->addWidget(copy, 2, 0);
    grid->addWidget(remove, 2, 1);
    return grid;
}

QWidget* CatalogDialog::makeWelcome()
{
    auto* kinds = new QGridLayout;
    kinds->setSpacing(8);
    for (int place = 0; const TypeKind kind : every<TypeKind>()) {
        auto* button = new QToolButton;
        button->setObjectName("new:" + nameOf(kind));
        button->setText(infoOf(kind).noun);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize({72, 72});
        button->setFixedSize(132, 120);
        const QList<XmlElement>& samples = m_draft.builtInEntries(kind);
        if (const TypeDef* sample = findType(m_workspace.builtIn, kind, samples.value(samples.size() / 2).name()))
            button->setIcon(m_showroom.pictures.iconOf(*sample));
        connect(button, &QToolButton::clicked, this, [this, kind] { add(kind); });
        kinds->addWidget(button, place / 3, place % 3);
        ++place;
    }
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addStretch(1);
    column->addWidget(new Label(tr("What would you like to add?"), Tone::Strong), 0, Qt::AlignHCenter);
    column->addWidget(
        new Label(tr("Start from a built-in type or from nothing. One flat picture is enough."), Tone::Quiet), 0,
        Qt::AlignHCenter);
    column->addSpacing(14);
    column->addLayout(kinds);
    column->setAlignment(kinds, Qt::AlignHCenter);
    column->addStretch(1);
    return page;
}

QWidget* CatalogDialog::makeEditor()
{
    auto* preview = new Preview(m_showroom);
    preview->setObjectName("typePreview");
    preview->setFixedWidth(previewWidth);
    auto* distance = new QHBoxLayout;
    distance->setSpacing(2);
    distance->addStretch(1);
    distance->addWidget(new Label(tr("Tiles away "), Tone::Quiet));
    for (int tiles = 1; tiles <= showroomDepth; ++tiles) {
        auto* button = new QToolButton;
        button->setText(QString::number(tiles));
        button->setFixedWidth(30);
        button->setCheckable(true);
        button->setChecked(tiles == 1);
        m_distance->addButton(button, tiles);
        distance->addWidget(button);
    }
    distance->addStretch(1);
    m_pictures->setFixedWidth(previewWidth);

    auto* side = new QVBoxLayout;
    side->addWidget(preview);
    side->addLayout(distance);
    side->addSpacing(8);
    side->addWidget(m_pictures);
    side->addStretch(1);
    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins({});
    row->addWidget(m_form, 1);
    row->addLayout(side);
    return page;
}

void CatalogDialog::keyPressEvent(QKeyEvent* event)
{
    // Enter finishes a field, and not the dialog.
    if (isEnter(*event))
        m_form->commit();
    else
        QDialog::keyPressEvent(event);
}

void CatalogDialog::add(TypeKind kind)
{
    m_form->commit();
    const KindInfo info = infoOf(kind);
    QCheckBox replaces(tr("&Change the built-in type itself, in this dungeon"));
    Gallery gallery{tr("New %1").arg(info.noun), tr("Start from:"), {{tr("Blank"), icon(Glyph::New)}}, &replaces};
    const QList<XmlElement>& standards = m_draft.builtInEntries(kind);
    for (const XmlElement& standard : standards) {
        const TypeDef* type = findType(m_workspace.builtIn, kind, standard.name());
        gallery.exhibits.append(
            {standard.name(), type ? m_showroom.pictures.iconOf(*type) : QIcon(), type ? type->hint : QString()});
    }
    const std::optional<qsizetype> chosen = gallery.ask(this);
    if (!chosen)
        return;
    if (*chosen == 0)
        present(m_draft.addCopy(kind, info.blank, tr("New %1").arg(info.noun)));
    else if (const XmlElement& standard = standards[*chosen - 1]; replaces.isChecked())
        present(m_draft.replacementFor(kind, standard));
    else
        present(m_draft.addCopy(kind, standard, tr("My %1").arg(standard.name())));
    m_added.append(m_current.value_or(0));
    m_form->focusName();
}

void CatalogDialog::duplicate()
{
    m_form->commit();
    if (!m_current)
        return;
    const XmlElement entry = m_draft.whole(*m_current);
    present(m_draft.addCopy(m_draft.entries()[*m_current].kind, entry, entry.name()));
    m_added.append(m_current.value_or(0));
    m_form->focusName();
}

void CatalogDialog::removeCurrent()
{
    m_form->commit();
    if (!m_current)
        return;
    m_draft.remove(*m_current);
    std::optional<qsizetype> nearest;
    for (qsizetype index = 0; index < m_draft.entries().size(); ++index) {
        if (!m_draft.entries()[index].isRemoved && (!nearest || index < *m_current))
            nearest = index;
    }
    present(nearest);
}

void CatalogDialog::present(std::optional<qsizetype> index)
{
    m_list->restock(index);
    showEntry(index);
}

void CatalogDialog::showEntry(std::optional<qsizetype> index)
{
    m_current = index;
    m_pages->setCurrentIndex(index ? 1 : 0);
    for (QWidget* button : std::as_const(m_entryButtons))
        button->setEnabled(index.has_value());
    review();
    m_form->showEntry(index);
}

void CatalogDialog::review()
{
    const Result<Catalogs> read = m_draft.catalogs(m_workspace.builtIn);
    const std::optional<qsizetype> faulty = read ? std::nullopt : m_draft.entryAt(read.error());
    if (read) {
        m_catalogs = *read;
        say(tr("Kept in %1").arg(QDir::toNativeSeparators(m_draft.folder())), false);
    } else {
        say(faulty ? tr("%1: %2").arg(m_draft.entries()[*faulty].xml.name(), read.error().cause)
                   : read.error().message(),
            true);
    }
    stage();
    m_list->relabel(faulty);
    if (m_current)
        m_pictures->showEntry(*m_current);
}

void CatalogDialog::stage()
{
    if (!m_current)
        return;
    const CatalogDraft::Entry& entry = m_draft.entries()[*m_current];
    m_showroom.document.replace(showroomFor(m_catalogs, entry.kind, entry.xml.name(), m_distance->checkedId()), {});
}

void CatalogDialog::say(const QString& text, bool isFault)
{
    m_remark->setText(text);
    m_remark->setTone(isFault ? Tone::Danger : Tone::Quiet);
    m_remark->setWordWrap(isFault);
}

void CatalogDialog::accept()
{
    m_form->commit();
    if (!apply())
        return;
    if (m_current && m_added.contains(*m_current))
        takeInHand();
    QDialog::accept();
}

void CatalogDialog::reject()
{
    m_form->commit();
    if (!m_draft.isChanged() || askToConfirm(this, tr("Discard the changes to your types?"), QMessageBox::Discard))
        QDialog::reject();
}

bool CatalogDialog::apply()
{
    m_form->commit();
    Document& document = m_workspace.document;
    // The folder may hold types from a time when the dungeon was not saved afterwards.
    if (!m_draft.isChanged() &&
        (m_draft.entries().isEmpty() || document.dungeon().catalogFolder.path() == m_draft.folder()))
        return m_isTakenUp || takeUp();
    const Result<Catalogs> read = m_draft.catalogs(document.dungeon().catalogs);
    if (!read) {
        const std::optional<qsizetype> faulty = m_draft.entryAt(read.error());
        present(faulty ? faulty : m_current);
        say(tr("Nothing was saved. %1").arg(m_remark->text()), true);
        return false;
    }
    std::optional<CatalogTrial> trial;
    const auto tryOut = [&] { trial.emplace(document.dungeon(), *read, m_draft.paramRenames()); };
    if (!document.runLong(tr("Looking for uses of the changed types…"), tryOut) || !trial)
        return false;
    if (!mayLose(trial->losses)) {
        discard(std::move(trial));
        m_draft.restoreRemoved();
        present(m_current);
        return false;
    }
    if (const Status saved = m_draft.save(m_workspace.renderer->art()); !saved) {
        say(tr("Your changes are still here, but %1").arg(saved.error().message()), true);
        return false;
    }
    // The values must not be left under names that the files no longer have, so this comes before any Cancel.
    if (std::optional<Retyped>& carried = trial->carried)
        document.takeRetyped(*std::move(carried));
    Transaction(document, tr("Add Own Catalogs")).apply(CatalogFolderChange{m_draft.folder()});
    return takeUp();
}

bool CatalogDialog::takeUp()
{
    m_isTakenUp = m_live.reload();
    if (!m_isTakenUp)
        say(tr("Your types are saved, but not yet in use. Apply takes them up."), true);
    return m_isTakenUp;
}

bool CatalogDialog::mayLose(const QStringList& losses)
{
    constexpr qsizetype mostListed = 10;
    QString list = "•  " + losses.mid(0, mostListed).join("\n•  ");
    if (losses.size() > mostListed)
        list += '\n' + tr("and %1 more").arg(losses.size() - mostListed);
    return losses.isEmpty() ||
           askToConfirm(
               this,
               tr("The dungeon uses what its catalogs would no longer declare:\n\n%1\n\nAll of it stays in the "
                  "dungeon, and is listed under Problems until you replace it or declare it again.")
                   .arg(list),
               QMessageBox::Apply);
}

void CatalogDialog::takeInHand()
{
    const Catalogs& catalogs = m_workspace.document.dungeon().catalogs;
    const CatalogDraft::Entry& entry = m_draft.entries()[m_current.value_or(0)];
    if (entry.kind == TypeKind::WallSet)
        emit m_workspace.document.noticed(tr("Press Ctrl+E to give this level the new wall set."));
    const TypeDef* type = findType(catalogs, entry.kind, entry.xml.name());
    for (const ShelfInfo& shelf : allShelves()) {
        if (typesOn(shelf.shelf, catalogs).contains(type))
            m_workspace.tools.choose(Swatch{shelf.shelf, entry.xml.name()});
    }
}

} // namespace dm::editor
