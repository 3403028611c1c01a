#pragma once

#include "editor/document/Document.h"

namespace dm::editor {

/// Where the preview looks from. It stays on the current level and turns to whatever is selected.
/// Only rock stops it: an author may look behind any wall or door.
class Camera : public QObject {
    Q_OBJECT

public:
    explicit Camera(const Document& document);

    Pose pose() const { return m_pose; }
    /// Ignores rock.
    void moveTo(Pose pose);
    /// Steps the way that it would face after that many right turns.
    void step(int rightTurns);
    void turn(int rightTurns);

signals:
    void moved();

private:
    void setPose(Pose pose);
    void stayOnFloor();
    void lookAtSelection();

    const Document& m_document;
    Pose m_pose;
};

} // namespace dm::editor
