TARGET = dmgameui
include(../../qmake/library.pri)
QT += widgets
addSources($$PWD)
CONFIG += precompile_header
PRECOMPILED_HEADER = $$SOURCE_ROOT/qmake/PrecompiledWidgets.h
