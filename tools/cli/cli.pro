TARGET = dm-tool
include(../../qmake/program.pri)
CONFIG += console
addSources($$PWD)
linkLibraries(dmsave, dmview, dmprover, dmrules)
CONFIG += precompile_header
PRECOMPILED_HEADER = $$SOURCE_ROOT/qmake/PrecompiledCore.h
