TARGET = test-game
include(../../qmake/tests.pri)
linkLibraries(dmgameui, dmsave, dmview, dmrules)
