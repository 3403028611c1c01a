#pragma once

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <functional>

namespace dm::test {

struct Run {
    int status = -1;
    QByteArray output;
    QString errors;

    QJsonObject object() const { return QJsonDocument::fromJson(output).object(); }
};

/// A program that wanted a display would fail here. The status is -1 if it did not exit by itself.
inline Run runIn(const QString& folder, const QString& program, const QStringList& arguments,
                 const std::function<void(QProcess&)>& prepare = {})
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_QPA_PLATFORM", "no-such-platform");
    environment.remove("DISPLAY");
    QProcess tool;
    if (prepare)
        prepare(tool);
    tool.setProcessEnvironment(environment);
    tool.setWorkingDirectory(folder);
    tool.start(program, arguments);
    const bool hasExited = tool.waitForFinished(120000) && tool.exitStatus() == QProcess::NormalExit;
    return {hasExited ? tool.exitCode() : -1, tool.readAllStandardOutput(), tool.readAllStandardError()};
}

inline QString buildFolder()
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/..");
}

inline QString toolPath()
{
    return buildFolder() + "/bin/dm-tool";
}

/// Runs the real dm-tool, away from its data.
inline Run runTool(const QString& folder, const QStringList& arguments)
{
    return runIn(folder, toolPath(), arguments);
}

} // namespace dm::test
