#pragma once

#include "common/base/Files.h"

#include <QTemporaryDir>

namespace dm::test {

/// A folder for one test's files, removed with it.
class ScratchFolder {
public:
    QString path(const QString& name = {}) const { return QDir(QDir(m_folder.path()).canonicalPath()).filePath(name); }

    /// Makes the file, and any folders on the way to it. Returns its path.
    QString write(const QString& name, const QByteArray& bytes) const
    {
        if (!QFileInfo(path(name)).dir().mkpath(".") || !writeFile(path(name), bytes))
            qFatal("Cannot write %s", qPrintable(path(name)));
        return path(name);
    }

    /// Empty if there is no such file.
    QByteArray read(const QString& name) const
    {
        const Result<QByteArray> bytes = readFile(path(name), std::numeric_limits<int>::max());
        return bytes ? *bytes : QByteArray();
    }

private:
    QTemporaryDir m_folder;
};

} // namespace dm::test
