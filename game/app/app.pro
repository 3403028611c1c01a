TARGET = dm-game
include(../../qmake/program.pri)
QT += widgets
include(../../qmake/sound.pri)
addSources($$PWD)
linkLibraries(dmgameui, dmsave, dmview, dmprover, dmrules)
