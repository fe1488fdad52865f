// The instantiations that <fstream> expects in libc++. Debian's build for WASI lacks them.

#include <fstream>

template class std::basic_filebuf<char>;
template class std::basic_ifstream<char>;
template class std::basic_ofstream<char>;
