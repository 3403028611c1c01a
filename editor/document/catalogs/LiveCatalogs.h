#pragma once

#include "editor/document/Document.h"
#include "game/view/Renderer.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace dm::editor {

/// Keeps a document's catalogs and pictures as they are on disk. What is broken there keeps its last good version.
class LiveCatalogs : public QObject {
    Q_OBJECT

public:
    LiveCatalogs(Document& document, std::shared_ptr<const Renderer> renderer, Catalogs builtIn,
                 QObject* parent = nullptr);
    ~LiveCatalogs() override;

    /// Reads the folder now, whether or not it seems to have changed. False if the author cancels, and the old types
    /// stay in use.
    bool reload();
    /// The files that have broken since the folder was first read.
    const QList<FileError>& faults() const { return m_faults; }

signals:
    void reloaded();
    void faultsChanged();

private:
    struct Stamp {
        qint64 size = 0;
        QDateTime written;
        QDateTime replaced;

        bool operator==(const Stamp&) const = default;
    };

    /// Turns to the document's folder, whose catalogs it has already.
    void follow();
    /// Watches the folder as it is now, and returns whether its files differ from the last time.
    bool look();
    QList<FileError> brokenMedia() const;

    Document& m_document;
    std::shared_ptr<const Renderer> m_renderer;
    Catalogs m_builtIn;
    QString m_folder;
    QMap<QString, Stamp> m_files;
    QStringList m_oldFaults; ///< What was broken from the start, and so has no last good version.
    QList<FileError> m_faults;
    QFileSystemWatcher m_watcher;
    QTimer m_pause;
};

} // namespace dm::editor
