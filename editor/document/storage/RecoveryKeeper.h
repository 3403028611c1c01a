#pragma once

#include "editor/document/storage/DiskWatch.h"
#include "editor/document/storage/Recovery.h"

#include <QThreadPool>
#include <QTimer>

namespace dm::editor {

/// Keeps a recovery copy for as long as the document has unsaved work. The author's own file is never touched.
class RecoveryKeeper : public QObject {
    Q_OBJECT

public:
    RecoveryKeeper(Document& document, DiskWatch& disk, const QString& folder, QObject* parent = nullptr);
    /// An editor that ends in order has asked about its work, so the copy goes.
    ~RecoveryKeeper() override;

    /// Makes the work that was read from an abandoned copy the document's, unsaved, and that copy its own.
    void adopt(const RecoveryCopy& abandoned, IndexedDungeon work);

signals:
    void failed(const QString& message);

private:
    void follow();
    void write();
    RecoveryCopy::Origin origin() const;

    Document& m_document;
    DiskWatch& m_disk;
    RecoveryCopy m_copy;
    QTimer m_pause;
    QThreadPool m_writer; ///< One thread, so that writes and removals keep their order and editing never waits.
};

} // namespace dm::editor
