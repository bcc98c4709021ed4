# What is known about DLLs by name. The first `match` (a regular expression, lower case) wins.
#   family:         DLLs that must all come from one release
#   licences:       entries of `licences` in packaging.yaml that must ship with it
#   licence_file:   its licence text in Apache's wheels, beside the DLL
#   loads:          DLLs that it opens at run time, which no import table names
#   loads_named:    the same, found by searching its constants, since the name varies by release
#   may_load_named: as above, for what it can do without
#   distribution:   a regular expression for the Python packages that bring it
#   advice:         what `doctor` tells a user who lacks it
dlls:
  - match: 'libmxnet\.dll|mxnet_\d+\.dll'
    kind: mxnet
    product: MXNet
    licences: [mxnet]
    distribution: 'mxnet.*'
    advice: Copy it from the folder where MXNet was compiled.
  - match: '(nvcuda|nvml|nvapi64|nvcuvid)\.dll'
    kind: driver
    product: the NVIDIA driver
    advice: Install the driver, and never copy this file. Without an NVIDIA GPU, use a CPU build.

  - &cuda
    match: 'cudart64_\d+\.dll'
    kind: cuda
    product: the CUDA runtime
    family: cudart
    licences: [cuda]
    distribution: 'nvidia-.*'
    advice: Install that version of the CUDA Toolkit; it can sit beside others.
  - {<<: *cuda, match: 'cublas(lt)?64_\d+\.dll', product: cuBLAS, family: cublas}
  - {<<: *cuda, match: 'cufftw?64_\d+\.dll', product: cuFFT, family: cufft}
  - {<<: *cuda, match: 'curand64_\d+\.dll', product: cuRAND, family: curand}
  - {<<: *cuda, match: 'cusolver(mg)?64_\d+\.dll', product: cuSOLVER, family: cusolver}
  - {<<: *cuda, match: 'cusparse64_\d+\.dll', product: cuSPARSE, family: cusparse}
  - {<<: *cuda, match: 'nvtoolsext64_\d+\.dll', product: NVTX, family: nvtx}
  - {<<: *cuda, match: 'nvrtc-builtins64_\d+\.dll', product: NVRTC, family: nvrtc}
  - <<: *cuda
    match: 'nvrtc64_[\d_]+\.dll'
    product: NVRTC
    family: nvrtc
    loads_named: 'nvrtc-builtins64_\d+\.dll'

  # The releases that need zlibwapi.dll (from 8.3, but not 8.9.5) import it, so the walk finds it.
  # That 8.9.5 still names it means nothing: it has zlib built in.
  - &cudnn
    match: 'cudnn64_8\.dll'
    kind: cudnn
    product: cuDNN
    family: cudnn
    licences: [cudnn]
    distribution: 'nvidia-cudnn.*'
    advice: cuDNN is a download of its own, apart from the CUDA Toolkit. Take all its DLLs from one release.
    loads:
      - cudnn_ops_infer64_8.dll
      - cudnn_ops_train64_8.dll
      - cudnn_cnn_infer64_8.dll
      - cudnn_cnn_train64_8.dll
      - cudnn_adv_infer64_8.dll
      - cudnn_adv_train64_8.dll
  - {<<: *cudnn, match: 'cudnn_ops_infer64_8\.dll', loads: [], may_load_named: 'cublas64_\d+\.dll'}
  - {<<: *cudnn, match: 'cudnn\w*64_\d+\.dll', loads: []}

  - match: '(msvcp|msvcr|vcruntime|vcomp|concrt)\d+(_\d)?d(_\w+)?\.dll|(ucrtbase|mfc\d+u?)d\.dll'
    kind: debug
    product: the debug Visual C++ runtime
    advice: Only Visual Studio installs it, and it may not be shipped. Compile as Release.
  - match: '(msvcp|vcruntime|vcomp|concrt|vcamp|vccorlib)140(_\w+)?\.dll|mfc140u?\.dll'
    kind: vc
    product: the Visual C++ 2015-2022 runtime
    licences: [visual-cpp]
    distribution: msvc-runtime
    advice: Install Microsoft's Visual C++ Redistributable (vc_redist.x64.exe).
  - &old-vc
    match: '(msvcp|msvcr|vcomp)120\.dll'
    kind: library
    product: the Visual C++ 2013 runtime
    advice: Install that year's Visual C++ Redistributable for x64; a later one does not have it.
  - {<<: *old-vc, match: '(msvcp|msvcr|vcomp)110\.dll', product: the Visual C++ 2012 runtime}
  - {<<: *old-vc, match: '(msvcp|msvcr|vcomp)100\.dll', product: the Visual C++ 2010 runtime}
  - {<<: *old-vc, match: '(msvcp|msvcr|vcomp)90\.dll', product: the Visual C++ 2008 runtime}
  - {match: 'python\d+t?\.dll', kind: python, product: Python}
  - match: '(evr|mf|mfplat|mfplay|wmvcore|mfreadwrite|mfcore|avicap32|msvfw32|avifil32)\.dll'
    kind: media
    product: Media Foundation
    advice: >-
      Server Core and the N editions of Windows lack it. Add the Media Feature Pack or the
      ServerMediaFoundation feature, or build OpenCV with WITH_MSMF off.

  - match: '(lib)?openblas[\w.-]*\.dll'
    kind: library
    product: OpenBLAS
    licences: [openblas]
    advice: Copy it from the `bin` folder of the OpenBLAS that it was linked with.
  - match: 'lib(gcc_s_seh|gfortran|quadmath|gomp|stdc\+\+|winpthread)-\d+\.dll'
    kind: library
    product: MinGW's runtime
    licences: [gcc-runtime]
    advice: Copy it from MinGW-w64's `bin`. OpenBLAS 0.2 has it in a second download, mingw64_dll.zip.
  - &mkl
    match: 'mkl_[\w.]+\.dll'
    kind: library
    product: Intel MKL
    distribution: 'mkl|intel-openmp|torch'
    advice: Copy it from MKL's `redist` folder.
  - {<<: *mkl, match: 'libiomp5md\.dll', licence_file: MKLML_LICENSE}
  - match: 'mklml\.dll'
    kind: library
    product: Intel MKLML
    licence_file: MKLML_LICENSE
    advice: Apache's `mxnet-mkl` wheel has it. Reinstall that, or build with `--blas mkl`.
  - match: 'mkldnn\.dll'
    kind: library
    product: MKL-DNN
    licences: [mkl-dnn]
    advice: Apache's `mxnet-mkl` wheel has it. Reinstall that, or build with `--blas mkl`.
  - match: 'opencv_\w+\.dll'
    kind: library
    product: OpenCV
    licences: [opencv]
    advice: Copy it from `build\x64\vc15\bin` (or `vc14`) of the OpenCV release in its name.
  - match: 'tbbmalloc\.dll'
    kind: library
    product: oneTBB's allocator
    distribution: tbb
    advice: Reinstall the package that it came with, or copy it from oneTBB's `redist` folder.
  - match: 'zlibwapi\.dll'
    kind: library
    product: zlib
    advice: >-
      cuDNN 8.3 and some later releases need it, and don't ship it. Add a 64-bit copy, or use
      cuDNN 8.2 or 8.9.5, which need none.
  - match: '(torch|c10)(_\w+)?\.dll'
    kind: library
    product: LibTorch
    distribution: torch
    advice: Copy every DLL in LibTorch's `lib` folder beside the program.
  - match: 'qt[56]\w+\.dll'
    kind: library
    product: Qt
    distribution: 'pyqt\d.*|pyside\d.*'
