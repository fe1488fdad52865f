arcade_test(sdk AbiTest.cpp GameTest.cpp InputTest.cpp)
