"""The modules that a build leaves out, although something in it could import them."""

UNUSED = """
    numpy PIL setuptools pkg_resources distutils pycparser tkinter unittest pydoc doctest
    multiprocessing xmlrpc readline curses bz2 lzma _bz2 _lzma _uuid ftplib tarfile _pydecimal
    typing_extensions brotli zstandard cryptography OpenSSL charset_normalizer tracemalloc _pickle
    _zstd compression.zstd trio socks
    websockets.legacy websockets.sync websockets.trio websockets.asyncio.client
    urllib3.contrib.emscripten urllib3.contrib.pyopenssl
    importlib._bootstrap importlib._bootstrap_external
    pygame.tests pygame.examples pygame.docs pygame.midi pygame.pypm pygame.camera
    pygame.surfarray pygame.sndarray pygame.gfxdraw pygame.freetype pygame._freetype pygame.ftfont
""".split()  # noqa: SIM905
