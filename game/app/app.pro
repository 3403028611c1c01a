TARGET = dm-game
include(../../qmake/program.pri)
QT += widgets
addSources($$PWD)
linkLibraries(dmgameui, dmsave, dmview, dmrules)
