TARGET = test-game
include(../../qmake/tests.pri)
linkLibraries(dmgameui, dmview, dmrules)
