TARGET = dmeditor
include(../qmake/library.pri)
QT += widgets
addSources($$PWD/document)
addSources($$PWD/tools)
addSources($$PWD/ui/catalogs, $$PWD/ui/cutter, $$PWD/ui/help, $$PWD/ui/style, $$PWD/ui/drawing)
addSources($$PWD/ui/panels, $$PWD/ui/fields, $$PWD/ui/levels, $$PWD/ui/exchange)
addSources($$PWD/ui)
CONFIG += precompile_header
PRECOMPILED_HEADER = $$SOURCE_ROOT/qmake/PrecompiledWidgets.h
