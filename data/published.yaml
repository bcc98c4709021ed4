# The files of Bytedeco's builds (the JavaCPP presets), and NVIDIA's libraries for them.
downloads:
  bytedeco-1.9.0-cpu:
    file: mxnet-1.9.0-1.5.7-windows-x86_64.jar
    maven: org.bytedeco:mxnet:1.9.0-1.5.7:windows-x86_64
    sha256: 6d68e5a7fa39e21b3836aab7cb48ad2fb1a0f9277a050c5640c362a14bdf10d2
    size: 22819652
  bytedeco-1.9.0-cu116:
    file: mxnet-1.9.0-1.5.7-windows-x86_64-gpu.jar
    maven: org.bytedeco:mxnet:1.9.0-1.5.7:windows-x86_64-gpu
    sha256: a6a51cafb3d3490d0d48fe1eb1f0f3b4996703ddfc1f45dbe6195cadf5465231
    size: 201479216
  bytedeco-opencv-4.5.5:
    file: opencv-4.5.5-1.5.7-windows-x86_64.jar
    maven: org.bytedeco:opencv:4.5.5-1.5.7:windows-x86_64
    sha256: e5ee1e80505cd2e294aebc14f7172b9ad067a1617274e399974de2d7ad130416
    size: 30539805
  bytedeco-1.9.1-cpu:
    file: mxnet-1.9.1-1.5.8-windows-x86_64.jar
    maven: org.bytedeco:mxnet:1.9.1-1.5.8:windows-x86_64
    sha256: b56e0bdd7c570b66ed068f6b933fc4d0e3c7e7c12ff52aadcfc5936ce76859dd
    size: 23328198
  bytedeco-1.9.1-cu118:
    file: mxnet-1.9.1-1.5.8-windows-x86_64-gpu.jar
    maven: org.bytedeco:mxnet:1.9.1-1.5.8:windows-x86_64-gpu
    sha256: 523450769ff805f0770baf93444bbca56c54c5a7edcc2bd4be441a40444d3638
    size: 204900961
  bytedeco-opencv-4.6.0:
    file: opencv-4.6.0-1.5.8-windows-x86_64.jar
    maven: org.bytedeco:opencv:4.6.0-1.5.8:windows-x86_64
    sha256: 47545b0e60f40d089246ac317504293dce0f77bab30dddb6f34e3f350e14931e
    size: 30794567

  # The memory pool of 1.9.1. The older DLLs have the C runtime linked in, so they can't take one.
  tbb-2022.3.0:
    file: tbb-2022.3.0-h3155e25_2.conda
    conda: win-64
    sha256: abd9a489f059fba85c8ffa1abdaa4d515d6de6a3325238b8e81203b913cf65a9
    size: 155869

  nvidia-cudart:
    file: nvidia_cuda_runtime_cu11-11.8.89-py3-none-win_amd64.whl
    pypi: nvidia-cuda-runtime-cu11
    sha256: f60c9fdaed8065b38de8097867240efc5556a8a710007146daeb9082334a6e63
    size: 1021163
  nvidia-cublas:
    file: nvidia_cublas_cu11-11.11.3.6-py3-none-win_amd64.whl
    pypi: nvidia-cublas-cu11
    sha256: 6ab12b1302bef8ac1ff4414edd1c059e57f4833abef9151683fb8f4de25900be
    size: 427234740
  nvidia-cufft:
    file: nvidia_cufft_cu11-10.9.0.58-py3-none-win_amd64.whl
    pypi: nvidia-cufft-cu11
    sha256: c4d316f17c745ec9c728e30409612eaf77a8404c3733cdf6c9c1569634d1ca03
    size: 172237004
  nvidia-curand:
    file: nvidia_curand_cu11-10.3.0.86-py3-none-win_amd64.whl
    pypi: nvidia-curand-cu11
    sha256: 8fa8365065fc3e3760d7437b08f164a6bcf8f7124f3b544d2463ded01e6bdc70
    size: 57597791
  nvidia-cusolver:
    file: nvidia_cusolver_cu11-11.4.1.48-py3-none-win_amd64.whl
    pypi: nvidia-cusolver-cu11
    sha256: 7efe43b113495a64e2cf9a0b4365bd53b0a82afb2e2cf91e9f993c9ef5e69ee8
    size: 125732382
  nvidia-nvrtc:
    file: nvidia_cuda_nvrtc_cu11-11.8.89-py3-none-win_amd64.whl
    pypi: nvidia-cuda-nvrtc-cu11
    sha256: e18a23a8f4064664a6f1c4a64f38c581cbebfb5935280e94a4943ea8ae3791b1
    size: 19034935
  nvidia-cudnn:
    file: nvidia_cudnn_cu11-8.9.5.29-py3-none-win_amd64.whl
    pypi: nvidia-cudnn-cu11
    sha256: ba6358cafcbf9ab66887099f5c821dde3968d7b4580cb87c56b548947917b54d
    size: 711820539

  # The jars hold no licence texts, so these packages are fetched for theirs.
  licence-ittnotify:
    file: ittapi-3.23.0-h27087fc_0.tar.bz2
    conda: linux-64
    sha256: 8a2878187b5c8ef063c3ff4d0c4fa2180cd0717f21195aafe039276ea11526a7
    size: 61806
  licence-jasper:
    file: jasper-1.900.1-h07fcdf6_1006.tar.bz2
    conda: linux-64
    sha256: 48cf91e1c59bc1dd6ba7f7a493e65d1339fa27ba1f3a531219f28eda132c5bde
    size: 292651
  licence-libjpeg-turbo:
    file: libjpeg-turbo-2.1.4-h0b41bf4_1.conda
    conda: linux-64
    sha256: a2543a8c52f4df2d4facad982e49bc77b818dbec09ea16447a91dbc52629e3a5
    size: 490856
  licence-libpng:
    file: libpng-1.6.37-h753d276_3.tar.bz2
    conda: linux-64
    sha256: 2ace242d981309a8a02dabf1feabe6a8930babbebcb11bd8cdf69a9aaa18b307
    size: 338545
  licence-libtiff:
    file: libtiff-4.2.0-hf544144_3.tar.bz2
    conda: linux-64
    sha256: 9cd90c25aed1059eb6cc3682b5d0484b15fba724e26161d1d26f6769a3ad0bf7
    size: 604589
  licence-libwebp:
    file: libwebp-1.2.4-h1daa5a0_1.conda
    conda: linux-64
    sha256: 43d563a16fe9db32b7d0be8d89968005f21139e9285dfe1fbfe9ae6647f1cc9f
    size: 83883
  licence-onednn:
    file: onednn_devel_cpu_vcomp-2022.0.3-py2.py3-none-win_amd64.whl
    pypi: onednn-devel-cpu-vcomp
    sha256: 52fa474ab447c491b031fc602824a7148a725c50970310c55a9aa3ba1f0e34b8
    size: 159915
  licence-opencv-4:
    file: opencv-4.6.0-py38h578d9bd_0.tar.bz2
    conda: linux-64
    sha256: ef83fe4dbb5d80ea79059cd0f9eef0af8922f72860bd2e8fdfb4e96ec0ea534e
    size: 23691
  licence-openexr:
    file: ilmbase-2.3.0-hdbcaa40_1001.tar.bz2
    conda: linux-64
    sha256: e17e2fdcacefaf597baa017a8fcd6efd24319c31904a1200ebffd0e8a199a729
    size: 356373
  licence-zlib:
    file: libzlib-1.2.12-h166bdaf_3.tar.bz2
    conda: linux-64
    sha256: 864e4de308644dc5f5b88da185bb65e4e437ffe56299bffec9eba496c04758f3
    size: 66233

licences:
  ittnotify:
    download: licence-ittnotify
    files: {BSD-3-Clause.txt: info/licenses/BSD-3-Clause.txt}
  jasper:
    download: licence-jasper
    files: {LICENSE.txt: info/LICENSE.txt}
  libjpeg-turbo:
    download: licence-libjpeg-turbo
    files:
      LICENSE.md: info/licenses/LICENSE.md
      README.ijg: share/doc/libjpeg-turbo/README.ijg
  libpng:
    download: licence-libpng
    files: {LICENSE: info/licenses/LICENSE}
  libtiff:
    download: licence-libtiff
    files: {COPYRIGHT: info/licenses/COPYRIGHT}
  libwebp:
    download: licence-libwebp
    files: {COPYING: info/licenses/COPYING}
  onednn:
    download: licence-onednn
    files:
      LICENSE: onednn_devel_cpu_vcomp-2022.0.3.data/data/Library/share/doc/onednn/LICENSE
      THIRD-PARTY-PROGRAMS: onednn_devel_cpu_vcomp-2022.0.3.data/data/Library/share/doc/onednn/THIRD-PARTY-PROGRAMS
  opencv-4:
    download: licence-opencv-4
    files: {LICENSE: info/licenses/LICENSE}
  openexr:
    download: licence-openexr
    files: {LICENSE.txt: info/LICENSE.txt}
  zlib:
    download: licence-zlib
    files: {license.txt: info/licenses/license.txt}
