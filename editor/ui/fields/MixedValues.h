#pragma once

#include "editor/document/parts/ObjectRef.h"

class QWidget;

namespace dm::editor {

/// The parameters that all the objects' types declare alike, with the range or the choices that all of them allow.
QList<ParamDef> sharedParams(const Dungeon& dungeon, const QList<ObjectRef>& objects);

/// Has a parameter's widget show that it stands for several values, or lets it hold one again.
void setMixed(QWidget& field, const ParamDef& param, bool isMixed);
/// For a widget that was set mixed: whether the author has yet to give it a value.
bool isStillMixed(const QWidget& field);

} // namespace dm::editor
