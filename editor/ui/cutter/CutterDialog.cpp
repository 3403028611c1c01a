#include "editor/ui/cutter/CutterDialog.h"

#include "common/art/cutter/SheetHeader.h"
#include "common/base/Files.h"
#include "editor/ui/cutter/CutterPanel.h"
#include "editor/ui/cutter/SheetView.h"
#include "editor/ui/shell/Questions.h"
#include "editor/ui/shell/Shell.h"
#include "editor/ui/style/Icons.h"
#include "editor/ui/style/Labels.h"

#include "common/art/PictureFile.h"
#include "common/base/Task.h"
#include "editor/ui/style/Widgets.h"
#include "game/ui/Waiting.h"
#include <QBoxLayout>
#include <QFileDialog>
#include <QPushButton>
#include <QToolBar>

namespace dm::editor {
namespace {

/// The picture beside its table, so that the two travel together. A copy is made where it is not there yet.
Result<QString> pictureBeside(const QString& table, const QString& picture)
{
    const QString wanted = folderOf(table).filePath(QFileInfo(picture).fileName());
    const Result<QByteArray> bytes = readFile(picture, limits::fileBytes);
    if (!bytes)
        return bytes.error();
    if (const Result<QByteArray> there = readFile(wanted, limits::fileBytes)) {
        if (*there != *bytes)
            return FileError{wanted, 0, CutterDialog::tr("another picture there has that name")};
    } else if (const Status copied = writeFile(wanted, *bytes); !copied) {
        return copied.error();
    }
    return wanted;
}

/// Empty if it has not been cut. The dungeon's copy of it comes first.
QString tableOf(const QString& picture, const QString& catalogFolder)
{
    const QString copy = QDir(catalogFolder).filePath(QFileInfo(picture).fileName());
    const Result<QByteArray> bytes = readFile(picture, limits::fileBytes);
    const Result<QByteArray> copied = readFile(copy, limits::fileBytes);
    const QString own = bytes && copied && *bytes == *copied ? CutSheet::findTable(copy, {catalogFolder}) : QString();
    return own.isEmpty() ? CutSheet::findTable(picture, {catalogFolder, QFileInfo(picture).path()}) : own;
}

} // namespace

CutterDialog::CutterDialog(QString catalogFolder, QWidget* parent)
    : QDialog(parent), m_catalogFolder(std::move(catalogFolder)), m_view(new SheetView(m_table)),
      m_panel(new CutterPanel(m_table)), m_message(new Label)
{
    setObjectName("cutter");
    auto* left = new QVBoxLayout;
    left->addLayout(makeTools());
    left->addWidget(m_view, 1);
    auto* middle = new QHBoxLayout;
    middle->addLayout(left, 1);
    middle->addWidget(m_panel);
    auto* column = new QVBoxLayout(this);
    column->addLayout(middle, 1);
    column->addLayout(makeButtons());

    connect(m_panel, &CutterPanel::refused, this, [this](const QString& cause) { succeeded(FileError{{}, 0, cause}); });
    connect(&m_table, &FrameTable::changed, this, [this] { succeeded(Done()); });
    connect(&m_table.history(), &QUndoStack::cleanChanged, this, &CutterDialog::showTitle);
    resize(1100, 640);
}

CutterDialog::~CutterDialog()
{
    // The widgets refer to the table, and its history signals as it is destroyed.
    m_table.history().disconnect();
    delete m_panel;
    delete m_view;
}

QLayout* CutterDialog::makeTools()
{
    QToolBar* bar = buttonRow(16);
    const auto offer = [&](const QString& text, Glyph glyph, const QKeySequence& key, const auto& run) {
        QAction* action = bar->addAction(icon(glyph), text, this, [this, run] {
            // A name that is being typed would otherwise enter the history in the middle of the command.
            m_panel->settle();
            run();
        });
        action->setShortcut(key);
        action->setToolTip(tr("%1 (%2)").arg(text, key.toString(QKeySequence::NativeText)));
    };
    offer(tr("Open"), Glyph::Open, QKeySequence::Open, [this] { chooseSheet(); });
    offer(tr("Undo"), Glyph::Undo, QKeySequence::Undo, [this] { m_table.history().undo(); });
    offer(tr("Redo"), Glyph::Redo, QKeySequence::Redo, [this] { m_table.history().redo(); });
    bar->addSeparator();
    offer(tr("Play Earlier"), Glyph::Forward, tr("Alt+Up"), [this] { m_table.reorderChosen(-1); });
    offer(tr("Play Later"), Glyph::Back, tr("Alt+Down"), [this] { m_table.reorderChosen(1); });
    offer(tr("Remove Frames"), Glyph::Eraser, QKeySequence::Delete, [this] { m_table.removeChosen(); });
    bar->addSeparator();
    offer(tr("Zoom Out"), Glyph::Minus, QKeySequence::ZoomOut, [this] { m_view->zoomBy(0.5); });
    offer(tr("Zoom In"), Glyph::Plus, QKeySequence::ZoomIn, [this] { m_view->zoomBy(2); });
    offer(tr("Fit"), Glyph::Fit, tr("Ctrl+0"), [this] { m_view->fit(); });
    auto* row = new QHBoxLayout;
    row->addWidget(bar);
    return row;
}

QLayout* CutterDialog::makeButtons()
{
    auto* row = new QHBoxLayout;
    m_message->setObjectName("message");
    m_message->setWordWrap(true);
    row->addWidget(m_message, 1);
    const auto offer = [&](const char* name, const QString& text, const auto& run) {
        QPushButton* push = makePlainButton(text, name);
        connect(push, &QPushButton::clicked, this, run);
        row->addWidget(push);
        return push;
    };
    offer("header", tr("Write a C &Header…"), [this] { exportHeader(); });
    offer("save", tr("Save"), [this] { save(); })->setShortcut(QKeySequence::Save);
    offer("close", tr("Close"), [this] { reject(); });
    return row;
}

bool CutterDialog::chooseSheet()
{
    const QStringList patterns = picturePatterns() << "*.json";
    if (!mayDiscard())
        return false;
    const QString path = QFileDialog::getOpenFileName(this, tr("Open a Sprite Sheet"), m_catalogFolder,
                                                      tr("Pictures and tables (%1)").arg(patterns.join(' ')));
    return !path.isEmpty() && openSheet(path);
}

bool CutterDialog::openSheet(const QString& path)
{
    QString table;
    Result<CutSheet> sheet = Task::cancellation(path);
    std::optional<QList<QRect>> guess;
    const auto read = [&] {
        table = CutSheet::isTable(path) ? path : tableOf(path, m_catalogFolder);
        sheet = CutSheet::open(table.isEmpty() ? path : table);
        if (!sheet || !table.isEmpty())
            return;
        if (const auto islands = cutByIslands(sheet->picture, 0, path))
            guess = *islands;
    };
    if (!runPatiently(isVisible() ? this : parentWidget(), tr("Opening %1…").arg(QFileInfo(path).fileName()), read))
        return false;
    if (!sheet) {
        askPlainly(this, tr("The sheet could not be opened.\n\n%1").arg(sheet.error().message()));
        return false;
    }
    // Frames that were found beside a picture elsewhere are for the dungeon to have.
    const bool isElsewhere =
        table != path && !m_catalogFolder.isEmpty() && QFileInfo(table).dir() != QDir(m_catalogFolder);
    m_tablePath = isElsewhere ? QString() : table;
    m_table.setSheet(*std::move(sheet));
    // It is a step, so that the author can undo it.
    if (guess)
        m_table.recut(*guess, FrameTable::Run::Islands);
    showTitle();
    succeeded(Done());
    return true;
}

void CutterDialog::reject()
{
    if (mayDiscard())
        QDialog::reject();
}

bool CutterDialog::save()
{
    m_panel->settle();
    if (const Result<SpriteSheet> sound = m_table.sheet().tableFor({}); !sound)
        return succeeded(sound.error());
    QString path = m_tablePath;
    if (path.isEmpty()) {
        const QString usual = QDir(m_catalogFolder).filePath(m_table.sheet().stem() + ".json");
        const bool isFree = !m_catalogFolder.isEmpty() && QDir().mkpath(m_catalogFolder) && !QFileInfo::exists(usual);
        path = isFree ? usual : askForPath(tr("Save the Frames"), tr("Tables (*.json)"), "json");
        if (path.isEmpty())
            return false;
        const auto picture =
            waitFor(this, tr("Copying the picture…"), [&] { return pictureBeside(path, m_table.sheet().picturePath); });
        if (!picture || !*picture)
            return picture && succeeded(picture->error());
        m_table.setPicturePath(**picture);
    }
    if (!succeeded(writeFile(path, m_table.sheet().tableFor(path)->toJson())))
        return false;
    m_tablePath = path;
    m_table.history().setClean();
    m_message->setText(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    emit saved();
    return true;
}

void CutterDialog::exportHeader()
{
    m_panel->settle();
    if (const Result<SpriteSheet> sound = m_table.sheet().tableFor({}); !sound) {
        succeeded(sound.error());
        return;
    }
    const QString path = askForPath(tr("Write a C Header"), tr("C headers (*.h)"), "h");
    if (!path.isEmpty() && succeeded(writeFile(path, toCHeader(*m_table.sheet().tableFor(path), path))))
        m_message->setText(tr("Wrote %1").arg(QDir::toNativeSeparators(path)));
}

bool CutterDialog::mayDiscard()
{
    m_panel->settle();
    if (m_table.history().isClean())
        return true;
    const int answer = askPlainly(this, tr("Save the frames of “%1”?").arg(m_table.sheet().stem()),
                                  QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

QString CutterDialog::askForPath(const QString& title, const QString& filter, const QString& suffix)
{
    const CutSheet& sheet = m_table.sheet();
    return askWhereToWrite(this, title, filter, {suffix},
                           folderOf(sheet.picturePath).filePath(sheet.stem() + '.' + suffix));
}

bool CutterDialog::succeeded(const Status& outcome)
{
    m_message->setTone(outcome ? Tone::Quiet : Tone::Danger);
    m_message->setText(outcome ? tr("Drag on the sheet to draw a frame. Drag a frame or its edge to move or size it.")
                               : outcome.error().message());
    return static_cast<bool>(outcome);
}

void CutterDialog::showTitle()
{
    setWindowTitle(tr("[*]%1 — Sprite Cutter").arg(forTitle(QFileInfo(m_table.sheet().picturePath).fileName())));
    setWindowModified(!m_table.history().isClean());
}

} // namespace dm::editor
