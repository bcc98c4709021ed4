# yaml-language-server: $schema=matrix.schema.json
# What mxforge can build. docs/matrix.md describes every key.
schema: 1
include:
  - data/blas.yaml       # the OpenBLAS of every wheel
  - data/compile.yaml    # recipes, toolchains and their downloads
  - data/packaging.yaml  # dependencies, licences, and edits to upstream's Python files
  - data/published.yaml  # the downloads and licences of Bytedeco's builds
  - data/pythons.yaml    # the Windows Pythons that wheels are verified on

default: {mxnet: "1.9.0", cuda: "11.3"}

# `--cuda X` alone picks the first release here that has X.
# Raise a release's `revision` to publish a changed wheel of it to the stable channel.
releases:
  "1.9.0":
    revision: 3
    recipe: mxnet-1.9.0
    python_package: apache-1.9.0-linux
    cuda: [cpu, "10.1", "10.2", "11.0", "11.1", "11.2", "11.3"]
    pythons: ["3.7", "3.8", "3.9", "3.10", "3.11", "3.12", "3.13", "3.14"]
    package: mxnet-1.9
    published:
      bytedeco:
        cpu: &bytedeco-190
          compiled_by: Bytedeco
          features: [BLAS_OPEN, MKLDNN]
          toolchain: {msvc: "14.29", opencv: "4.5.5"}
          archives:
            - download: bytedeco-1.9.0-cpu
              dlls: org/bytedeco/mxnet/windows-x86_64/*.dll
              licences: [mxnet, onednn]
            - &opencv-455
              download: bytedeco-opencv-4.5.5
              dlls: org/bytedeco/opencv/windows-x86_64/*.dll
              licences: &opencv-licences
                [opencv-4, ittnotify, jasper, libjpeg-turbo, libpng, libtiff, libwebp, openexr, zlib]
        "11.6":
          <<: *bytedeco-190
          architectures: ["3.5"]
          ptx: "3.5"
          archives:
            - download: bytedeco-1.9.0-cu116
              dlls: org/bytedeco/mxnet/windows-x86_64-gpu/*.dll
              licences: [mxnet, onednn]
            - *opencv-455
  "1.9.1":
    revision: 3
    recipe: mxnet-1.9.1
    python_package: apache-1.9.1-linux
    cuda: [cpu, "10.1", "10.2", "11.0", "11.1", "11.2", "11.3", "11.7"]
    pythons: ["3.7", "3.8", "3.9", "3.10", "3.11", "3.12", "3.13", "3.14"]
    package: mxnet-1.9
    published:
      bytedeco:
        cpu: &bytedeco-191
          compiled_by: Bytedeco
          features: [BLAS_OPEN, MKLDNN]
          toolchain: {msvc: "14.29", opencv: "4.6.0"}
          allocator: tbb-2022.3.0
          archives:
            - download: bytedeco-1.9.1-cpu
              dlls: org/bytedeco/mxnet/windows-x86_64/*.dll
              licences: [mxnet, onednn]
            - &opencv-460
              download: bytedeco-opencv-4.6.0
              dlls: org/bytedeco/opencv/windows-x86_64/*.dll
              licences: *opencv-licences
        "11.8":
          <<: *bytedeco-191
          architectures: ["3.5"]
          ptx: "3.5"
          archives:
            - download: bytedeco-1.9.1-cu118
              dlls: org/bytedeco/mxnet/windows-x86_64-gpu/*.dll
              licences: [mxnet, onednn]
            - *opencv-460
  "0.9.2":
    revision: 3
    recipe: mxnet-0.9.2
    reports: ["0.9.1"]  # in case the tag was cut before the version in its files was raised
    cuda: [cpu, "8.0"]
    pythons: ["2.7", "3.7", "3.8"]
    package: mxnet-0.9
  "1.7.0":
    revision: 3
    version: 1.7.0.post2
    pythons: ["3.7", "3.8", "3.9", "3.10", "3.11", "3.12", "3.13", "3.14"]
    package: mxnet-1.7
    wheels:
      cpu: {download: apache-1.7.0-cpu}
  # The architectures of Apache's wheels are those in the fat binaries of their libmxnet.dll.
  "1.5.0":
    revision: 3
    pythons: ["2.7", "3.7", "3.8", "3.9", "3.10", "3.11", "3.12", "3.13", "3.14"]
    package: mxnet-1.5
    wheels:
      cpu: {download: apache-1.5.0-cpu, mkl_download: apache-1.5.0-cpu-mkl}
      "8.0":
        download: apache-1.5.0-cu80
        mkl_download: apache-1.5.0-cu80-mkl
        architectures: ["3.0", "3.5", "3.7", "5.0", "5.2", "6.0", "6.1"]
        ptx: "6.1"
        trust_record: true
      "9.0":
        download: apache-1.5.0-cu90
        mkl_download: apache-1.5.0-cu90-mkl
        architectures: ["3.0", "3.5", "3.7", "5.0", "5.2", "6.0", "6.1", "7.0"]
        ptx: "6.1"
        trust_record: true
      "9.2":
        download: apache-1.5.0-cu92
        mkl_download: apache-1.5.0-cu92-mkl
        architectures: ["3.0", "3.5", "3.7", "5.0", "5.2", "6.0", "6.1", "7.0"]
        ptx: "6.1"
        trust_record: true
      "10.0":
        download: apache-1.5.0-cu100
        mkl_download: apache-1.5.0-cu100-mkl
        architectures: ["3.0", "3.5", "3.7", "5.0", "5.2", "6.0", "6.1", "7.0", "7.5"]
        ptx: "6.1"
        trust_record: true
      "10.1":
        download: apache-1.5.0-cu101
        mkl_download: apache-1.5.0-cu101-mkl
        architectures: ["3.0", "3.5", "3.7", "5.0", "5.2", "6.0", "6.1", "7.0", "7.5"]
        ptx: "6.1"
        trust_record: true
  "1.3.0":
    revision: 3
    pythons: ["2.7", "3.7", "3.8", "3.9", "3.10", "3.11", "3.12", "3.13", "3.14"]
    package: mxnet-1.3
    wheels:
      "9.1":
        download: apache-1.3.0-cu91
        architectures: ["3.0", "3.5", "3.7", "5.0", "5.2", "6.0", "6.1"]
        ptx: "6.1"
        trust_record: true

# How `repair` packages a wheel, by its major and minor version. It tries the release's own package
# first, if `releases` has one, and then these. The first whose edits all fit is used.
families:
  "0.11": &early [{package: mxnet-early, pythons: ["2.7", "3.7", "3.8"]}]
  "0.12": *early
  "1.0": *early
  "1.1": *early
  "1.2": *early
  "1.3": &gluon
    - package: mxnet-1.3
      pythons: &all ["2.7", "3.7", "3.8", "3.9", "3.10", "3.11", "3.12", "3.13", "3.14"]
    - &plain {package: mxnet-early, pythons: ["3.7", "3.8"]}
  "1.4": *gluon
  "1.5": &runtime [{package: mxnet-1.5, pythons: *all}, *plain]
  "1.6": *runtime
  "1.7": [*plain]
  "1.8": [*plain]
  "1.9": [*plain]

# Each default architecture is a compile of hours. Its code also runs on later minor versions,
# and its PTX on any newer card.
cuda:
  "8.0":
    release: "8.0.61"
    installer: cuda-8.0
    cudnn: cudnn-5.1-cuda-8.0
    cudnn_version: "5.1"
    driver: "376.51"
    capabilities: ["2.0", "2.1", "3.0", "3.5", "3.7", "5.0", "5.2", "6.0", "6.1"]
    architectures: ["3.5", "5.0", "6.1"]
    libraries:
      cudart: cudart64_80.dll
      cublas: cublas64_80.dll
      cufft: cufft64_80.dll
      curand: curand64_80.dll
      cusolver: cusolver64_80.dll
      cusparse: cusparse64_80.dll
      nvrtc: nvrtc64_80.dll
      nvrtc-builtins: nvrtc-builtins64_80.dll
  "9.0":
    release: "9.0.176"
    installer: cuda-9.0
    cudnn: cudnn-7.6.5-cuda-9.0
    cudnn_version: "7.6.5"
    driver: "385.54"
    capabilities: ["3.0", "3.5", "3.7", "5.0", "5.2", "6.0", "6.1", "7.0"]
    architectures: ["5.0", "6.1", "7.0"]
    libraries:
      cudart: cudart64_90.dll
      cublas: cublas64_90.dll
      cufft: cufft64_90.dll
      curand: curand64_90.dll
      cusolver: cusolver64_90.dll
      cusparse: cusparse64_90.dll
      nvrtc: nvrtc64_90.dll
      nvrtc-builtins: nvrtc-builtins64_90.dll
  "9.1":
    release: "9.1.85"
    installer: cuda-9.1
    cudnn: cudnn-7.0.5-cuda-9.1
    cudnn_version: "7.0.5"
    driver: "391.29"
    capabilities: ["3.0", "3.5", "3.7", "5.0", "5.2", "6.0", "6.1", "7.0"]
    architectures: ["5.0", "6.1", "7.0"]
    libraries:
      cudart: cudart64_91.dll
      cublas: cublas64_91.dll
      cufft: cufft64_91.dll
      curand: curand64_91.dll
      cusolver: cusolver64_91.dll
      cusparse: cusparse64_91.dll
      nvrtc: nvrtc64_91.dll
      nvrtc-builtins: nvrtc-builtins64_91.dll
  "9.2":
    release: "9.2.148"
    installer: cuda-9.2
    cudnn: cudnn-7.6.5-cuda-9.2
    cudnn_version: "7.6.5"
    driver: "398.26"
    capabilities: ["3.0", "3.5", "3.7", "5.0", "5.2", "6.0", "6.1", "7.0"]
    architectures: ["5.0", "6.1", "7.0"]
    libraries:
      cudart: cudart64_92.dll
      cublas: cublas64_92.dll
      cufft: cufft64_92.dll
      curand: curand64_92.dll
      cusolver: cusolver64_92.dll
      cusparse: cusparse64_92.dll
      nvrtc: nvrtc64_92.dll
      nvrtc-builtins: nvrtc-builtins64_92.dll
  "10.0":
    release: "10.0.130"
    installer: cuda-10.0
    cudnn: cudnn-7.6.5-cuda-10.0
    cudnn_version: "7.6.5"
    driver: "411.31"
    capabilities: ["3.0", "3.5", "3.7", "5.0", "5.2", "6.0", "6.1", "7.0", "7.5"]
    architectures: ["5.0", "6.1", "7.5"]
    libraries:
      cudart: cudart64_100.dll
      cublas: cublas64_100.dll
      cufft: cufft64_100.dll
      curand: curand64_100.dll
      cusolver: cusolver64_100.dll
      cusparse: cusparse64_100.dll
      nvrtc: nvrtc64_100_0.dll
      nvrtc-builtins: nvrtc-builtins64_100.dll
  "10.1":
    release: "10.1.243"
    installer: cuda-10.1
    cudnn: cudnn-7.6.5-cuda-10.1
    cudnn_version: "7.6.5"
    driver: "418.96"
    capabilities: ["3.0", "3.5", "3.7", "5.0", "5.2", "6.0", "6.1", "7.0", "7.5"]
    architectures: ["5.0", "6.1", "7.5"]
    libraries:
      cudart: cudart64_101.dll
      cublas: cublas64_10.dll
      cublaslt: cublaslt64_10.dll
      cufft: cufft64_10.dll
      curand: curand64_10.dll
      cusolver: cusolver64_10.dll
      cusparse: cusparse64_10.dll
      nvrtc: nvrtc64_101_0.dll
      nvrtc-builtins: nvrtc-builtins64_101.dll
  "10.2":
    release: "10.2.89"
    installer: cuda-10.2
    cudnn: cudnn-7.6.5-cuda-10.2
    cudnn_version: "7.6.5"
    driver: "441.22"
    capabilities: ["3.0", "3.5", "3.7", "5.0", "5.2", "6.0", "6.1", "7.0", "7.5"]
    architectures: ["5.0", "6.1", "7.5"]
    libraries:
      cudart: cudart64_102.dll
      cublas: cublas64_10.dll
      cublaslt: cublaslt64_10.dll
      cufft: cufft64_10.dll
      curand: curand64_10.dll
      cusolver: cusolver64_10.dll
      cusparse: cusparse64_10.dll
      nvrtc: nvrtc64_102_0.dll
      nvrtc-builtins: nvrtc-builtins64_102.dll
  "11.0":
    release: "11.0.3"
    installer: cuda-11.0
    cudnn: cudnn-8.0.5-cuda-11.0
    cudnn_version: "8.0.5"
    driver: "451.82"
    capabilities: ["3.5", "3.7", "5.0", "5.2", "6.0", "6.1", "7.0", "7.5", "8.0"]
    architectures: ["6.1", "7.5", "8.0"]
    libraries:
      cudart: cudart64_110.dll
      cublas: cublas64_11.dll
      cublaslt: cublaslt64_11.dll
      cufft: cufft64_10.dll
      curand: curand64_10.dll
      cusolver: cusolver64_10.dll
      cusparse: cusparse64_11.dll
      nvrtc: nvrtc64_110_0.dll
      nvrtc-builtins: nvrtc-builtins64_110.dll
  "11.1":
    release: "11.1.1"
    installer: cuda-11.1
    cudnn: cudnn-8.1.0-cuda-11.2
    cudnn_version: "8.1.0"
    driver: "456.81"
    capabilities: ["3.5", "3.7", "5.0", "5.2", "6.0", "6.1", "7.0", "7.5", "8.0", "8.6"]
    architectures: ["6.1", "7.5", "8.6"]
    libraries:
      cudart: cudart64_110.dll
      cublas: cublas64_11.dll
      cublaslt: cublaslt64_11.dll
      cufft: cufft64_10.dll
      curand: curand64_10.dll
      cusolver: cusolver64_11.dll
      cusparse: cusparse64_11.dll
      nvrtc: nvrtc64_111_0.dll
      nvrtc-builtins: nvrtc-builtins64_111.dll
  "11.2":
    release: "11.2.2"
    installer: cuda-11.2
    cudnn: cudnn-8.1.0-cuda-11.2
    cudnn_version: "8.1.0"
    driver: "461.33"
    capabilities: ["3.5", "3.7", "5.0", "5.2", "6.0", "6.1", "7.0", "7.5", "8.0", "8.6"]
    architectures: ["6.1", "7.5", "8.6"]
    libraries:
      cudart: cudart64_110.dll
      cublas: cublas64_11.dll
      cublaslt: cublaslt64_11.dll
      cufft: cufft64_10.dll
      curand: curand64_10.dll
      cusolver: cusolver64_11.dll
      cusparse: cusparse64_11.dll
      nvrtc: nvrtc64_112_0.dll
      nvrtc-builtins: nvrtc-builtins64_112.dll
    pip: &nvidia-cu11
      # NVIDIA's Windows wheels are those of CUDA 11.8, and 522.06 is the driver of that release.
      driver: "522.06"
      requires:
        cudart64_110.dll: nvidia-cuda-runtime-cu11>=11.8,<12
        cublas64_11.dll: nvidia-cublas-cu11>=11.11,<12
        cufft64_10.dll: nvidia-cufft-cu11>=10.9,<11
        curand64_10.dll: nvidia-curand-cu11>=10.3,<11
        cusolver64_11.dll: nvidia-cusolver-cu11>=11.4,<12
        cusparse64_11.dll: nvidia-cusparse-cu11>=11.7,<12
        nvrtc64_112_0.dll: nvidia-cuda-nvrtc-cu11>=11.8,<12
        cudnn64_8.dll: nvidia-cudnn-cu11>=8.9.4,<9
  "11.3":
    release: "11.3.1"
    installer: cuda-11.3
    cudnn: cudnn-8.2.1-cuda-11.3
    cudnn_version: "8.2.1"
    driver: "465.89"
    capabilities: ["3.5", "3.7", "5.0", "5.2", "6.0", "6.1", "7.0", "7.5", "8.0", "8.6"]
    architectures: ["6.1", "7.5", "8.6"]
    libraries:
      cudart: cudart64_110.dll
      cublas: cublas64_11.dll
      cublaslt: cublaslt64_11.dll
      cufft: cufft64_10.dll
      curand: curand64_10.dll
      cusolver: cusolver64_11.dll
      cusparse: cusparse64_11.dll
      nvrtc: nvrtc64_112_0.dll
      nvrtc-builtins: nvrtc-builtins64_113.dll
    pip: *nvidia-cu11
  # NVIDIA has no Windows wheels of 11.6. Those of 11.8 run on its driver, apart from NVRTC's output.
  "11.6":
    release: "11.6.0"
    wheels: &nvidia-wheels
      cudart: nvidia-cudart
      cublas: nvidia-cublas
      cufft: nvidia-cufft
      curand: nvidia-curand
      cusolver: nvidia-cusolver
      nvrtc: nvidia-nvrtc
      cudnn: nvidia-cudnn
    cudnn_version: "8.9.5"
    driver: "511.23"
    capabilities: ["3.5", "3.7", "5.0", "5.2", "6.0", "6.1", "7.0", "7.5", "8.0", "8.6"]
    libraries:
      cudart: cudart64_110.dll
      cublas: cublas64_11.dll
      cublaslt: cublaslt64_11.dll
      cufft: cufft64_10.dll
      curand: curand64_10.dll
      cusolver: cusolver64_11.dll
      cusparse: cusparse64_11.dll
      nvrtc: nvrtc64_112_0.dll
      nvrtc-builtins: nvrtc-builtins64_116.dll
    pip: {<<: *nvidia-cu11, driver: "511.23"}
  "11.7":
    release: "11.7.1"
    installer: cuda-11.7
    cudnn: cudnn-8.2.1-cuda-11.3  # made for all of CUDA 11, and needs no zlibwapi.dll
    cudnn_version: "8.2.1"
    driver: "516.94"
    capabilities: ["3.5", "3.7", "5.0", "5.2", "6.0", "6.1", "7.0", "7.5", "8.0", "8.6"]
    architectures: ["6.1", "7.5", "8.6"]
    libraries:
      cudart: cudart64_110.dll
      cublas: cublas64_11.dll
      cublaslt: cublaslt64_11.dll
      cufft: cufft64_10.dll
      curand: curand64_10.dll
      cusolver: cusolver64_11.dll
      cusparse: cusparse64_11.dll
      nvrtc: nvrtc64_112_0.dll
      nvrtc-builtins: nvrtc-builtins64_117.dll
    pip: *nvidia-cu11
  "11.8":
    release: "11.8.0"
    wheels: *nvidia-wheels
    cudnn_version: "8.9.5"
    driver: "522.06"
    capabilities: ["3.5", "3.7", "5.0", "5.2", "6.0", "6.1", "7.0", "7.5", "8.0", "8.6", "8.9", "9.0"]
    libraries:
      cudart: cudart64_110.dll
      cublas: cublas64_11.dll
      cublaslt: cublaslt64_11.dll
      cufft: cufft64_10.dll
      curand: curand64_10.dll
      cusolver: cusolver64_11.dll
      cusparse: cusparse64_11.dll
      nvrtc: nvrtc64_112_0.dll
      nvrtc-builtins: nvrtc-builtins64_118.dll
    pip: *nvidia-cu11

# A download without a sha256 is recorded in mxforge.lock at its first use.
downloads:
  apache-1.7.0-cpu:
    file: mxnet-1.7.0.post2-py2.py3-none-win_amd64.whl
    pypi: mxnet
    sha256: 3a1e46a23b0106a718bfa54a75df49f889c63c8dba0751aed0a9989a775cdb3d
    size: 33128774
  apache-1.5.0-cpu:
    file: mxnet-1.5.0-py2.py3-none-win_amd64.whl
    pypi: mxnet
    sha256: 272435960a316c66c24f8774179344294618357be67d3ced8b3c87adbf41e121
    size: 23469147
  apache-1.5.0-cu80:
    file: mxnet_cu80-1.5.0-py2.py3-none-win_amd64.whl
    pypi: mxnet-cu80
    sha256: d2b9dfb67f945ba5eba3a274641153cb9e1f276019217c0c5d54212709715ae2
    size: 250159087
  apache-1.5.0-cu90:
    file: mxnet_cu90-1.5.0-py2.py3-none-win_amd64.whl
    pypi: mxnet-cu90
    sha256: e6e3d4709a6c5bf752a20963a7157c90ad019402fbeaf55c998b7773db366b44
    size: 309587111
  apache-1.3.0-cu91:
    file: mxnet_cu91-1.3.0-1-py2.py3-none-win_amd64.whl
    pypi: mxnet-cu91
    sha256: b1ab8abeb0cc8aba8d5ae590b9bcda8b91aae6e6d8df216b3d256fea7bc3dfe0
    size: 345108645
  apache-1.5.0-cu92:
    file: mxnet_cu92-1.5.0-py2.py3-none-win_amd64.whl
    pypi: mxnet-cu92
    sha256: 3353b79a733341eadf8073504ddebfa995e4146567b67b82f580e77ea01e3caa
    size: 340506419
  apache-1.5.0-cu100:
    file: mxnet_cu100-1.5.0-py2.py3-none-win_amd64.whl
    pypi: mxnet-cu100
    sha256: 2307a0ffa23ba1205d3e34a16b40c2efc3a7f76a6601c42da8caa9b5456e4495
    size: 346535983
  apache-1.5.0-cu101:
    file: mxnet_cu101-1.5.0-py2.py3-none-win_amd64.whl
    pypi: mxnet-cu101
    sha256: e62560654e61538a4a561003b046a79e789c1baff2c08e621c2af4da71869208
    size: 385002848

  # With MKL-DNN, for --blas mkl.
  apache-1.5.0-cpu-mkl:
    file: mxnet_mkl-1.5.0-py2.py3-none-win_amd64.whl
    pypi: mxnet-mkl
    sha256: 0dfd7eb60332858fe3f0d79542d6c38fb8c18c28bc5265de2b84ee00f74c8c80
    size: 54783025
  apache-1.5.0-cu80-mkl:
    file: mxnet_cu80mkl-1.5.0-py2.py3-none-win_amd64.whl
    pypi: mxnet-cu80mkl
    sha256: b0a90906d683e9c26e3bfba8c5dbc5bbc755e08144af2288de60a76b1aedeaa5
    size: 282270723
  apache-1.5.0-cu90-mkl:
    file: mxnet_cu90mkl-1.5.0-py2.py3-none-win_amd64.whl
    pypi: mxnet-cu90mkl
    sha256: b048b42013a4b3159ad2b0224a3ff8785da1fc0d14b777af0c1afb07fbcad7cf
    size: 341806792
  apache-1.5.0-cu92-mkl:
    file: mxnet_cu92mkl-1.5.0-py2.py3-none-win_amd64.whl
    pypi: mxnet-cu92mkl
    sha256: 8d33ef36830f8847acb88c2d58baedaad85507097d018d572ca819d7ff8e1680
    size: 372747954
  apache-1.5.0-cu100-mkl:
    file: mxnet_cu100mkl-1.5.0-py2.py3-none-win_amd64.whl
    pypi: mxnet-cu100mkl
    sha256: cdc2379c4e02f14b19c5481a1421ad6b924bb8c05de05fef6f4f9fd4c728e91b
    size: 378742770
  apache-1.5.0-cu101-mkl:
    file: mxnet_cu101mkl-1.5.0-py2.py3-none-win_amd64.whl
    pypi: mxnet-cu101mkl
    sha256: 3d5f2054d77756face11c1f010891c1d88b787a27cd8f0bf0d98ac698007611a
    size: 417121586

  # Only their Python package is used.
  apache-1.9.0-linux:
    file: mxnet-1.9.0-py3-none-manylinux2014_x86_64.whl
    pypi: mxnet
    sha256: ee5639b9e565bd621d3a011f6df2835ded439605ef41245d65b9ac20c2dddcc1
    size: 47282307
  apache-1.9.1-linux:
    file: mxnet-1.9.1-py3-none-manylinux2014_x86_64.whl
    pypi: mxnet
    sha256: 65d5dac162c87a14d138d888b54494d515036d9047ae804ff51f770bd02197a6
    size: 49087074

  cuda-8.0:
    file: cuda_8.0.61_win10.exe
    url: https://developer.nvidia.com/compute/cuda/8.0/Prod2/local_installers/cuda_8.0.61_win10-exe
    md5: f857c29b8121099090524b90290cfbf6
  cudnn-5.1-cuda-8.0:
    file: cudnn-8.0-windows10-x64-v5.1.zip
    url: https://developer.download.nvidia.com/compute/redist/cudnn/v5.1/cudnn-8.0-windows10-x64-v5.1.zip
  cuda-9.0:
    file: cuda_9.0.176_win10.exe
    url: https://developer.nvidia.com/compute/cuda/9.0/Prod/local_installers/cuda_9.0.176_win10-exe
    sha256: 615946c36c415d7d37b22dbade54469f0ed037b1b6470d6b8a108ab585e2621a
  cudnn-7.6.5-cuda-9.0:
    file: cudnn-9.0-windows10-x64-v7.6.5.32.zip
    url: https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.5/cudnn-9.0-windows10-x64-v7.6.5.32.zip
    sha256: c7401514a6d7d24e8541f88c12e4328f165b5c5afd010ee462d356cac2158268
  cuda-9.1:
    file: cuda_9.1.85_win10.exe
    url: https://developer.nvidia.com/compute/cuda/9.1/Prod/local_installers/cuda_9.1.85_win10
    md5: 2665de6228cfe76e421fe8ff6db8313f
  cudnn-7.0.5-cuda-9.1:
    file: cudnn-9.1-windows10-x64-v7.zip
    url: https://developer.download.nvidia.com/compute/redist/cudnn/v7.0.5/cudnn-9.1-windows10-x64-v7.zip
  cuda-9.2:
    file: cuda_9.2.148_win10.exe
    url: https://developer.nvidia.com/compute/cuda/9.2/Prod2/local_installers2/cuda_9.2.148_win10
    sha256: 7d99a6d135587d029c2cf159ade4e71c02fc1a922a5ffd06238b2bde8bedc362
  cudnn-7.6.5-cuda-9.2:
    file: cudnn-9.2-windows10-x64-v7.6.5.32.zip
    url: https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.5/cudnn-9.2-windows10-x64-v7.6.5.32.zip
    sha256: ffa553df2e9af1703bb7786a784356989dac5c415bf5bca73e52b1789ddd4984
  cuda-10.0:
    file: cuda_10.0.130_411.31_win10.exe
    url: https://developer.nvidia.com/compute/cuda/10.0/Prod/local_installers/cuda_10.0.130_411.31_win10
    sha256: 9dae54904570272c1fcdb10f5f19c71196b4fdf3ad722afa0862a238d7c75e6f
  cudnn-7.6.5-cuda-10.0:
    file: cudnn-10.0-windows10-x64-v7.6.5.32.zip
    url: https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.5/cudnn-10.0-windows10-x64-v7.6.5.32.zip
    sha256: 2767db23ae2cd869ac008235e2adab81430f951a92a62160884c80ab5902b9e8
  cuda-10.1:
    file: cuda_10.1.243_426.00_win10.exe
    url: https://developer.download.nvidia.com/compute/cuda/10.1/Prod/local_installers/cuda_10.1.243_426.00_win10.exe
    sha256: 35d3c99c58dd601b2a2caa28f44d828cae1eaf8beb70702732585fa001cd8ad7
  cudnn-7.6.5-cuda-10.1:
    file: cudnn-10.1-windows10-x64-v7.6.5.32.zip
    url: https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.5/cudnn-10.1-windows10-x64-v7.6.5.32.zip
    sha256: 5e4275d738cc3a105cf6558b70b8a2ff514989ca1cd17bc8515086e20561a652
  cuda-10.2:
    file: cuda_10.2.89_441.22_win10.exe
    url: https://developer.download.nvidia.com/compute/cuda/10.2/Prod/local_installers/cuda_10.2.89_441.22_win10.exe
    sha256: b538271c4d9ffce1a8520bf992d9bd23854f0f29cee67f48c6139e4cf301e253
  cudnn-7.6.5-cuda-10.2:
    file: cudnn-10.2-windows10-x64-v7.6.5.32.zip
    url: https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.5/cudnn-10.2-windows10-x64-v7.6.5.32.zip
    sha256: fba812f60c61bc33b81db06cd55e8d769774d036186571d724295c71c9936064
  cuda-11.0:
    file: cuda_11.0.3_451.82_win10.exe
    url: https://developer.download.nvidia.com/compute/cuda/11.0.3/local_installers/cuda_11.0.3_451.82_win10.exe
    sha256: a639e0c097717c5f544f7a81b7162b4cb49243a30fd892f3267bc5532c8e2584
  cudnn-8.0.5-cuda-11.0:
    file: cudnn-11.0-windows-x64-v8.0.5.39.zip
    url: https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.5/cudnn-11.0-windows-x64-v8.0.5.39.zip
    sha256: a982fbfdecb7a632190c5d2346c19a3cbff86fb2780663b57f3ce547fdd3ce75
  cuda-11.1:
    file: cuda_11.1.1_456.81_win10.exe
    url: https://developer.download.nvidia.com/compute/cuda/11.1.1/local_installers/cuda_11.1.1_456.81_win10.exe
    sha256: c05b81319a272a8edd7a5e26bddcb4719071837c438be76e586da289b50ef853
  cudnn-8.1.0-cuda-11.2:
    file: cudnn-11.2-windows-x64-v8.1.0.77.zip
    url: https://developer.download.nvidia.com/compute/redist/cudnn/v8.1.0/cudnn-11.2-windows-x64-v8.1.0.77.zip
    sha256: f5a23402ebed5b2add2ae0dc79df42f055f5851bbb3b1d0f6aa9dcdeeb9346ce
  cuda-11.2:
    file: cuda_11.2.2_461.33_win10.exe
    url: https://developer.download.nvidia.com/compute/cuda/11.2.2/local_installers/cuda_11.2.2_461.33_win10.exe
    sha256: e572654ac90ea720b73cf72f14af6b175dddf4ff282af822e32c19d63f0284c4
  cuda-11.3:
    file: cuda_11.3.1_465.89_win10.exe
    url: https://developer.download.nvidia.com/compute/cuda/11.3.1/local_installers/cuda_11.3.1_465.89_win10.exe
    sha256: ff5beed6004e968dd413200535168559e90d7d870e8cf7189786cd32cd78cf01
  cudnn-8.2.1-cuda-11.3:
    file: cudnn-11.3-windows-x64-v8.2.1.32.zip
    url: https://developer.download.nvidia.com/compute/redist/cudnn/v8.2.1/cudnn-11.3-windows-x64-v8.2.1.32.zip
    sha256: 5b9bf2dc4670fb1519ef55e13da5123f0b6b39fac5e6138e31388b269808d5f2
  cuda-11.7:
    file: cuda_11.7.1_516.94_windows.exe
    url: https://developer.download.nvidia.com/compute/cuda/11.7.1/local_installers/cuda_11.7.1_516.94_windows.exe
    sha256: 22d6899b2d8851e7db54bdea201b280c544d0c1867da0128a659e2a223bc36c2
