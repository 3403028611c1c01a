#include "editor/ui/help/WelcomePage.h"

#include "editor/ui/FileCommands.h"
#include "editor/ui/help/ExampleShelf.h"
#include "editor/ui/style/Icons.h"
#include "editor/ui/style/Labels.h"

#include <QBoxLayout>
#include <QDir>
#include <QDockWidget>
#include <QKeyEvent>
#include <QMainWindow>
#include <QMenuBar>
#include <QPushButton>
#include <QToolBar>

namespace dm::editor {
namespace {

Label* headline(const QString& text, int pixels, Tone tone)
{
    auto* label = new Label(text, tone);
    label->setStyleSheet(QString("font-family: 'Linux Libertine O', serif; font-size: %1px").arg(pixels));
    return label;
}

QLayout* firstSteps()
{
    const QList<std::pair<QString, QString>> steps{{WelcomePage::tr("D"), WelcomePage::tr("Drag to dig corridors")},
                                                   {WelcomePage::tr("O"), WelcomePage::tr("Click to build a door")},
                                                   {WelcomePage::tr("R"), WelcomePage::tr("Wire a lever to the door")},
                                                   {WelcomePage::tr("Ctrl+L"), WelcomePage::tr("Add a level below")},
                                                   {WelcomePage::tr("F5"), WelcomePage::tr("Play from the pointer")},
                                                   {WelcomePage::tr("Ctrl+K"), WelcomePage::tr("Find any command")}};
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(12);
    grid->setColumnStretch(1, 1);
    for (int row = 0; const auto& [key, deed] : steps) {
        grid->addWidget(new Label(key, Tone::Accent), row, 0);
        grid->addWidget(new Label(deed, Tone::Quiet), row++, 1);
    }
    return grid;
}

} // namespace

WelcomePage::WelcomePage(Workspace& workspace, FileCommands& files, QMainWindow& frame)
    : QWidget(&frame), m_frame(frame), m_recent(new QListWidget), m_recentTitle(new Label(tr("Recent"), Tone::Strong))
{
    setObjectName("welcome");
    setAutoFillBackground(true);
    auto* shelf = new ExampleShelf(workspace);
    auto* titles = new QVBoxLayout;
    titles->setContentsMargins(6, 0, 0, 8);
    titles->addWidget(headline(tr("Begin from an example"), 26, Tone::Normal));
    titles->addWidget(new Label(
        tr("Each opens as a copy, to play and take apart. Its violet markers explain the wiring."), Tone::Quiet));
    auto* examples = new QVBoxLayout;
    examples->setContentsMargins(22, 30, 4, 0);
    examples->addLayout(titles);
    examples->addWidget(shelf, 1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(makeSide(files));
    row->addLayout(examples, 1);

    connect(shelf, &ExampleShelf::chosen, &files, &FileCommands::openCopy);
    connect(&workspace.document, &Document::replaced, this, &QWidget::hide);
    connect(&workspace.document, &Document::changed, this, &QWidget::hide);
    frame.installEventFilter(this);
    hide();
}

QWidget* WelcomePage::makeSide(FileCommands& files)
{
    auto* side = new QWidget;
    side->setObjectName("welcomeSide");
    side->setFixedWidth(300);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(26, 26, 26, 24);
    column->addWidget(headline(tr("DungeonMaster"), 32, Tone::Accent));
    column->addWidget(new Label(tr("Dungeon Editor"), Tone::Quiet));
    column->addSpacing(14);
    const auto offer = [&](const char* name, const QIcon& picture, const QString& text, const auto& run) {
        auto* button = new QPushButton(picture, "  " + text);
        button->setObjectName(name);
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, this, run);
        column->addWidget(button);
        return button;
    };
    setFocusProxy(
        offer("welcomeNew", icon(Glyph::New, Tone::Accent), tr("New Dungeon…"), [&files] { files.startNew(); }));
    offer("welcomeOpen", icon(Glyph::Open), tr("Open…"), [&files] { files.open(); });
    offer("welcomeLeave", icon(Glyph::Dig), tr("Go to the Map"), [this] { hide(); });

    m_recent->setObjectName("welcomeRecent");
    m_recent->setProperty("tone", "bare");
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(m_recent, signal, this, [this, &files](const QListWidgetItem* file) {
            if (isVisible())
                files.openFile(file->data(Qt::UserRole).toString());
        });
    }
    column->addSpacing(16);
    column->addWidget(m_recentTitle);
    column->addWidget(m_recent, 1);
    column->addWidget(new Label(tr("First steps"), Tone::Strong));
    column->addLayout(firstSteps());
    return side;
}

bool WelcomePage::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        cover();
    return false;
}

void WelcomePage::showEvent(QShowEvent* event)
{
    if (event->spontaneous())
        return;
    m_recent->clear();
    for (const QString& path : recentFiles()) {
        auto* file = new QListWidgetItem(QFileInfo(path).completeBaseName(), m_recent);
        file->setData(Qt::UserRole, path);
        file->setToolTip(editor::toolTip(QDir::toNativeSeparators(path), {}));
    }
    m_recentTitle->setVisible(m_recent->count() > 0);
    cover();
    raise();
    setFocus();
    for (QWidget* part : m_frame.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (part == m_frame.centralWidget() || qobject_cast<QDockWidget*>(part) || qobject_cast<QToolBar*>(part)) {
            part->setEnabled(false);
            m_covered.append(part);
        }
    }
}

void WelcomePage::hideEvent(QHideEvent* event)
{
    if (event->spontaneous())
        return;
    for (QWidget* part : std::exchange(m_covered, {})) {
        if (part)
            part->setEnabled(true);
    }
    if (QWidget* middle = m_frame.centralWidget())
        middle->setFocus();
}

void WelcomePage::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Cancel))
        hide();
    else
        QWidget::keyPressEvent(event);
}

void WelcomePage::cover()
{
    setGeometry(m_frame.rect().adjusted(0, m_frame.menuBar()->height(), 0, 0));
}

} // namespace dm::editor
