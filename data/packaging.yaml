# How each release's Python package becomes a wheel.
include: [edits.yaml, corrections.yaml, speed.yaml]

packages:
  mxnet-1.9: &modern
    # d2l 0.17.6 pins requests 2.25.1.
    requires: ["numpy>=1.17.3,<2.6", "requests>=2.25.1,<3", "graphviz>=0.8.4,<1"]
    extras:
      opencv: &opencv ["opencv-python-headless>=3.4.8,<5"]
      onnx: ['onnx>=1.14,<2; python_version >= "3"']
    edits:
      [loader, lenient-text, library-folder, new-python, numpy-names, numpy-names-1.9, numpy-scalars,
       numpy-results, new-scipy, paths, non-ascii-paths, workers, corrections, new-onnx,
       onnx-export-1.9, quick-import, quick-operators, move-strides, share-cores]
    modules: &modules
      _mxforge_compat.py: wheel/compat.py
      _mxforge_operators.py: wheel/operators.py
      _mxforge_paths.py: wheel/paths.py
      _mxforge_samplers.py: wheel/samplers.py
      _mxforge_workers.py: wheel/workers.py
      _mxforge_onnx.py: wheel/onnx_support.py
      _mxforge_invoke.py: wheel/invoke.py
      _mxforge_lazy.py: wheel/lazy.py
      _mxforge_products.py: wheel/products.py
      _mxforge_strides.py: wheel/strides.py
      _mxforge_onnx_export.py: wheel/onnx_export.py
      _mxforge_onnx_operators.py: wheel/onnx_operators.py
      _mxforge_onnx_import.py: wheel/onnx_import.py
      _mxforge_onnx_symbols.py: wheel/onnx_symbols.py
    checks: [features, gluon, images, numpy, records, unicode_paths]
    features: [OPENCV]
  mxnet-1.7: &prebuilt
    <<: *modern
    edits:
      [loader, lenient-text, library-folder, space-symlink, new-python, numpy-names, numpy-names-1.7,
       numpy-scalars, numpy-results, new-scipy, paths, non-ascii-paths, workers, corrections,
       corrections-1.7, new-onnx, onnx-export, quick-import, quick-operators, share-cores]
    licences: [opencv]
  mxnet-1.5: &older
    <<: *prebuilt
    edits:
      [loader, lenient-text, library-folder, space-symlink, new-python, numpy-names, numpy-names-1.7,
       numpy-scalars, numpy-results, new-scipy, paths, non-ascii-paths, workers, corrections,
       new-onnx, onnx-export, share-cores]
    requires: ["numpy>=1.16.6,<2.6", "requests>=2.25.1,<3", "graphviz>=0.8.4,<1"]
    checks: [features, gluon, images, records, unicode_paths]
  mxnet-1.3:
    <<: *older
    edits:
      [loader, lenient-text, library-folder, space-symlink, new-python, numpy-names, numpy-names-1.7,
       numpy-scalars, numpy-results, new-scipy, paths, non-ascii-paths, non-ascii-paths-1.3, workers,
       corrections, new-onnx, onnx-export, share-cores]
    checks: [gluon, images, records]
  mxnet-early:  # 0.11 to 1.2
    requires: ["numpy>=1.16.6,<1.24", "requests>=2.25.1,<3", "graphviz>=0.8.4,<1"]
    extras: {opencv: *opencv}
    edits: [loader, lenient-text, library-folder, python-2-syntax]
    licences: [opencv]
    checks: [images, records]
    features: [OPENCV]
  mxnet-0.9:
    requires: ["numpy>=1.16.6,<1.24"]
    extras: {opencv: *opencv}
    edits: [loader, lenient-text]

# For DLLs that arrive without a licence text of their own. dlls.yaml says which needs which.
licences:
  mxnet:
    files: {LICENSE: LICENSE}  # the Apache License 2.0, which is mxforge's too
  cuda:
    download: licence-cuda
    files: {EULA.txt: info/licenses/LICENSE.txt}
  cudnn:
    download: licence-cudnn
    files: {LICENSE: info/licenses/LICENSE}
  gcc-runtime:
    download: licence-gcc
    files:
      COPYING3: Library/mingw-w64/share/licenses/gcc-libs/COPYING3
      COPYING.LIB: Library/mingw-w64/share/licenses/gcc-libs/COPYING.LIB
      COPYING.RUNTIME: Library/mingw-w64/share/licenses/gcc-libs/COPYING.RUNTIME
  openblas:
    download: licence-openblas
    files: {LICENSE: info/licenses/LICENSE, LICENSE.lapack: info/licenses/lapack-netlib/LICENSE}
  opencv:
    download: licence-opencv
    files: {LICENSE: info/licenses/LICENSE}
  visual-cpp:
    download: vcomp14
    files: {LICENSE.TXT: info/licenses/LICENSE.TXT}

downloads:
  licence-cuda:
    file: cuda-version-11.1-hdbd7af8_3.conda
    conda: noarch
    sha256: 5e8109bd683bceca1655273ab4ef89621cc3121e6f64ad07d33bdb92a1717a87
    size: 21015
  licence-cudnn:
    file: cudnn-9.10.1.4-haad7af6_0.conda
    conda: linux-64
    sha256: 966c68bebe9645cbed5c298e280e87e3f98af787bd6024c331473634de91a1d3
    size: 19455
  licence-gcc:
    file: m2w64-gcc-libs-5.3.0-7.tar.bz2
    conda: win-64
    sha256: 3bd1ab02b7c89a5b153a17be03b36d833f1517ff2a6a77ead7c4a808b88196aa
    size: 532390
  licence-openblas:
    file: libopenblas-0.3.31-pthreads_h877e47f_0.conda
    conda: win-64
    sha256: 0ce844fb42c29c76efe0ee398574ea80f48b2c4bfeb2ec1597d27e9b95637f96
    size: 4041723
  licence-opencv:
    file: opencv-3.4.9-py37_2.tar.bz2
    conda: linux-64
    sha256: 1b45a189709b91539a6b18f50c87ece464c89304d7aadd99b05933965eb99377
    size: 18212
