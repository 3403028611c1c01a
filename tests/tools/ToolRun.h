#pragma once

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace dm::test {

struct Run {
    int status = -1;
    QByteArray output;
    QString errors;

    QJsonObject object() const { return QJsonDocument::fromJson(output).object(); }
};

/// A program that wanted a display would fail here.
inline Run runIn(const QString& folder, const QString& program, const QStringList& arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_QPA_PLATFORM", "no-such-platform");
    environment.remove("DISPLAY");
    QProcess tool;
    tool.setProcessEnvironment(environment);
    tool.setWorkingDirectory(folder);
    tool.start(program, arguments);
    const bool hasExited = tool.waitForFinished(120000) && tool.exitStatus() == QProcess::NormalExit;
    return {hasExited ? tool.exitCode() : -1, tool.readAllStandardOutput(), tool.readAllStandardError()};
}

/// Runs the real dm-tool, away from its data.
inline Run runTool(const QString& folder, const QStringList& arguments)
{
    return runIn(folder, QCoreApplication::applicationDirPath() + "/../bin/dm-tool", arguments);
}

} // namespace dm::test
