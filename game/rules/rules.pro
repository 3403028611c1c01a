TARGET = dmrules
include(../../qmake/library.pri)
addSources($$PWD/party, $$PWD/combat, $$PWD/railway)
addSources($$PWD)
CONFIG += precompile_header
PRECOMPILED_HEADER = $$SOURCE_ROOT/qmake/PrecompiledCore.h
