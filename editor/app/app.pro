TARGET = dm-editor
include(../../qmake/program.pri)
QT += widgets
addSources($$PWD)
linkLibraries(dmeditor, dmgameui, dmsave, dmview, dmrules)
