TARGET = bench-editor
include(../../qmake/program.pri)
QT += widgets
include(../../qmake/sound.pri)
addSources($$PWD)
linkLibraries(dmeditor, dmgameui, dmsave, dmview, dmprover, dmrules)
