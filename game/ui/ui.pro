TARGET = dmgameui
include(../../qmake/library.pri)
QT += widgets
include(../../qmake/sound.pri)
addSources($$PWD/sheet, $$PWD/story, $$PWD/sound)
addSources($$PWD)
CONFIG += precompile_header
PRECOMPILED_HEADER = $$SOURCE_ROOT/qmake/PrecompiledWidgets.h
