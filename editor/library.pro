TARGET = dmeditor
include(../qmake/library.pri)
QT += widgets
addSources($$PWD/document, $$PWD/tools, $$PWD/ui)
CONFIG += precompile_header
PRECOMPILED_HEADER = $$SOURCE_ROOT/qmake/PrecompiledWidgets.h
