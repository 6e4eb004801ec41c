# Widely used Python libraries: removed APIs and version clashes.

- id: pillow-antialias
  match: "module 'PIL.Image' has no attribute 'ANTIALIAS'"
  advice:
    en: >-
      Pillow 10 removed `Image.ANTIALIAS`. Use `Image.LANCZOS`, which is the same filter, upgrade
      the package that uses the old name, or install `Pillow<10`.
    zh: >-
      Pillow 10 移除了 `Image.ANTIALIAS`。请改用等价的 `Image.LANCZOS`、升级使用旧名称的那个包，或安装 `Pillow<10`。
  provenance: https://github.com/moinwiki/moin/issues/1468
  examples: "AttributeError: module 'PIL.Image' has no attribute 'ANTIALIAS'"

- id: pillow-text-size
  regex: '''(?:FreeTypeFont|ImageFont|ImageDraw)'' object has no attribute ''(?:getsize|getsize_multiline|getoffset|textsize|multiline_textsize)'''
  advice:
    en: >-
      Pillow 10 removed `getsize`, `getoffset` and `textsize`. Use `font.getbbox(text)` or
      `draw.textbbox((0, 0), text, font=font)`, which return left, top, right and bottom. If the
      call is in a library, upgrade it or install `Pillow<10`.
    zh: >-
      Pillow 10 移除了 `getsize`、`getoffset` 和 `textsize`。请改用 `font.getbbox(text)` 或 `draw.textbbox((0, 0), text, font=font)`，它们返回左、上、右、下四个坐标。如果调用发生在某个库里，请升级该库或安装 `Pillow<10`。
  source: https://github.com/python-pillow/Pillow/issues/7322
  examples:
    - "AttributeError: 'FreeTypeFont' object has no attribute 'getsize'"
    - "AttributeError: 'FreeTypeFont' object has no attribute 'getsize_multiline'"

- id: opencv-mixed-packages
  regex:
    - 'module ''cv2[\w.]*'' has no attribute ''(?:DictValue|gapi_wip_gst_GStreamerPipeline|GStreamerPipeline)'''
    - 'cannot import name ''_registerMatType'' from ''cv2'
  unless: Your installation of OpenCV appears to be broken
  certainty: hint
  advice:
    en: >-
      The `cv2` folder probably holds files from several OpenCV packages or versions. Uninstall
      every one that `pip list` shows (`opencv-python`, `opencv-contrib-python`, their `-headless`
      forms, `opencv`), delete any `cv2` folder left in `site-packages`, and install just one.
    zh: >-
      `cv2` 目录里很可能混有多个 OpenCV 包或多个版本的文件。请卸载 `pip list` 中所有相关的包（`opencv-python`、`opencv-contrib-python`、它们的 `-headless` 版本以及 `opencv`），删除 `site-packages` 中残留的 `cv2` 目录，再只安装其中一个。
  source: https://github.com/opencv/opencv-python/issues/884
  provenance: https://github.com/livekit/agents/pull/220
  examples: "AttributeError: module 'cv2.dnn' has no attribute 'DictValue'"

- id: opencv-no-gui
  match:
    - 'Rebuild the library with Windows, GTK+ 2.x or Cocoa support'
    - 'If you are on Ubuntu or Debian, install libgtk2.0-dev and pkg-config'
  unless_said:
    - '\b(?:upgraded|rebuilt|recompiled) opencv|libgtk\S* is installed'
  advice:
    en: >-
      This OpenCV build has no window support, so `imshow` and `waitKey` fail. In Python, uninstall
      all `opencv-*` packages, and conda's `opencv` if you have it, then install only
      `opencv-python`, not the `-headless` one; a source build needs `libgtk2.0-dev` and a rebuild.
      Without a display, save the image with `imwrite` instead.
    zh: >-
      当前 OpenCV 不带窗口支持，因此 `imshow` 和 `waitKey` 无法使用。Python 下请卸载所有 `opencv-*` 包以及 conda 安装的 `opencv`，只安装 `opencv-python`（不要装 `-headless` 版本）；源码编译的则需安装 `libgtk2.0-dev` 后重新编译。没有显示器时请改用 `imwrite` 保存图片。
  source: https://github.com/opencv/opencv-python/issues/444
  provenance: https://github.com/livekit/agents/pull/220
  examples: "cv2.error: (-2:Unspecified error) The function is not implemented. Rebuild the library with Windows, GTK+ 2.x or Cocoa support."
  near_misses:
    - "I rebuilt OpenCV.\ncv2.error: Rebuild the library with Windows, GTK+ 2.x or Cocoa support."

- id: opencv-empty-image
  regex: '\(-215[^)]*\) (?:!(?:_src|ssize|_img)\.empty\(\)|s?size\.width ?> ?0|ssize\.area\(\) > 0|src\.cols > 0)'
  certainty: hint
  advice:
    en: >-
      OpenCV was given an empty image. `imread` returns nothing, without an error, when the path is
      wrong, the file is damaged or, on Windows, the path has non-ASCII characters; a failed video
      read or a crop outside the image has the same effect. Print the path and the image's shape
      just before this call.
    zh: >-
      传给 OpenCV 的图像是空的。路径错误、文件损坏或在 Windows 上路径含中文时，`imread` 不会报错而是返回空值；视频读帧失败或裁剪区域越界也会如此。请在这次调用之前打印路径和图像的形状进行确认。
  source: https://github.com/opencv/opencv/issues/11106
  provenance: https://github.com/stefanopini/simple-HRNet/issues/52
  examples: "cv2.error: OpenCV(4.8.0) color.cpp:182: error: (-215:Assertion failed) !_src.empty() in function 'cvtColor'"

- id: scipy-misc-images
  regex:
    - 'module ''scipy\.misc'' has no attribute ''(?:imread|imsave|imresize|toimage)'''
    - 'cannot import name ''(?:imread|imsave|imresize|toimage)'' from ''scipy\.misc'''
    - 'from scipy\.misc import .*\n(?:.*\n){0,4}ImportError: cannot import name ''?(?:imread|imsave|imresize|toimage)\b'
    - '\bmisc\.(?:imread|imsave|imresize|toimage)\(.*\s+AttributeError: ''module'' object has no attribute ''(?:imread|imsave|imresize|toimage)'''
  advice:
    en: >-
      The image functions of `scipy.misc` were removed by SciPy 1.3. Use `imageio.imread` and
      `imageio.imwrite` for files, and Pillow for the rest, as in
      `np.array(Image.fromarray(a).resize((width, height)))`. An older SciPy has them only if
      `Pillow` is installed.
    zh: >-
      `scipy.misc` 的图像函数到 SciPy 1.3 已全部移除。读写文件请改用 `imageio.imread` 和 `imageio.imwrite`，其余操作改用 Pillow，如 `np.array(Image.fromarray(a).resize((width, height)))`。更早的 SciPy 也要装有 `Pillow` 才会提供这些函数。
  source: https://github.com/scipy/scipy/issues/10224
  provenance:
    - https://github.com/halide/Halide/pull/4219
    - https://github.com/scipy/scipy/issues/8721
  examples:
    - "ImportError: cannot import name 'imresize' from 'scipy.misc'"
    - "    from scipy.misc import imread, imsave\nImportError: cannot import name 'imread'"
    - "    a = scipy.misc.imread(path)\nAttributeError: 'module' object has no attribute 'imread'"
  near_misses:
    - "    from cv2 import imread\nImportError: cannot import name 'imread'"

- id: pandas2-removed
  regex: '''(?:DataFrame|Series)'' object has no attribute ''(?:append|iteritems)'''
  advice:
    en: >-
      pandas 2.0 removed `append` and `iteritems`. Use `pd.concat([a, b])` and `.items()`. If the
      call is in a library, upgrade it or install `pandas<2`.
    zh: >-
      pandas 2.0 移除了 `append` 和 `iteritems`，请改用 `pd.concat([a, b])` 和 `.items()`。如果调用发生在某个库里，请升级该库或安装 `pandas<2`。
  provenance: https://github.com/materialsproject/pymatgen/pull/2935
  examples: "AttributeError: 'DataFrame' object has no attribute 'append'"

- id: matplotlib-tostring-rgb
  regex: '''FigureCanvas\w*'' object has no attribute ''tostring_rgb'''
  advice:
    en: >-
      Matplotlib 3.10 removed `tostring_rgb`. Use `np.asarray(fig.canvas.buffer_rgba())[..., :3]`,
      or install `matplotlib<3.10`. If the traceback ends in an IDE's plotting backend, update the
      IDE.
    zh: >-
      Matplotlib 3.10 移除了 `tostring_rgb`。请改用 `np.asarray(fig.canvas.buffer_rgba())[..., :3]`，或安装 `matplotlib<3.10`。如果调用栈止于 IDE 的绘图后端，请升级 IDE。
  provenance: https://github.com/jacobgil/pytorch-grad-cam/pull/577
  examples: "AttributeError: 'FigureCanvasAgg' object has no attribute 'tostring_rgb'"

- id: pyyaml-loader
  regex: 'load(?:_all)?\(\) missing 1 required positional argument: ''Loader'''
  advice:
    en: >-
      Since PyYAML 6, `yaml.load` requires a `Loader`. Change the call to `yaml.safe_load(f)`, or
      upgrade the package that makes it.
    zh: >-
      从 PyYAML 6 起，`yaml.load` 必须传入 `Loader`。请把调用改为 `yaml.safe_load(f)`，或升级发起这个调用的包。
  provenance: https://github.com/crossbario/zlmdb/pull/61
  examples: "TypeError: load() missing 1 required positional argument: 'Loader'"

- id: librosa-keyword-arguments
  regex: '\b(?:mel|melspectrogram|mfcc|resample|pad_center|stft|fix_length)\(\) takes [01] positional arguments? but'
  context: [librosa, "mel()", "melspectrogram()", "resample() takes 1 positional argument but 3"]
  advice:
    en: >-
      The installed librosa takes these arguments by keyword only. Name them, as in
      `librosa.filters.mel(sr=sr, n_fft=n_fft)` or `librosa.resample(y, orig_sr=a, target_sr=b)`, or
      install `librosa==0.9.2`.
    zh: >-
      当前版本的 librosa 要求这些参数按关键字传入。请写明参数名，如 `librosa.filters.mel(sr=sr, n_fft=n_fft)`、`librosa.resample(y, orig_sr=a, target_sr=b)`，或安装 `librosa==0.9.2`。
  source: https://github.com/librosa/librosa/issues/1803
  provenance: https://github.com/Rudrabha/Wav2Lip/issues/769
  examples: "TypeError: mel() takes 0 positional arguments but 5 were given"
  near_misses: "TypeError: resample() takes 1 positional argument but 2 were given"

- id: typing-extensions-old
  regex:
    - 'cannot import name ''(?P<name>\w+)'' from ''typing_extensions'''
    - 'cannot import name ''?(?P<name>dataclass_transform)\b'
  advice:
    en: >-
      The `typing_extensions` being loaded is too old to have `{{ name }}`. Run `python -m pip
      install -U typing_extensions`, then restart Python or the notebook kernel.
    zh: >-
      当前加载的 `typing_extensions` 太旧，没有 `{{ name }}`。请执行 `python -m pip install -U typing_extensions`，然后重启 Python 或 notebook 内核。
  provenance:
    - https://github.com/ostris/ai-toolkit/issues/262
    - https://github.com/mem0ai/mem0/issues/17
  examples: "ImportError: cannot import name 'TypeIs' from 'typing_extensions'"

- id: typeguard3-removed
  regex: 'cannot import name ''(?:check_argument_types|check_return_type)'' from ''typeguard'''
  advice:
    en: >-
      typeguard 3 removed this function. Run `python -m pip install "typeguard==2.13.3"`, or upgrade
      the package that imports it.
    zh: >-
      typeguard 3 移除了这个函数。请执行 `python -m pip install "typeguard==2.13.3"`，或升级导入它的那个包。
  provenance: https://github.com/wenet-e2e/wenet/issues/1756
  examples: "ImportError: cannot import name 'check_argument_types' from 'typeguard'"

- id: pydantic-base-settings
  regex: 'BaseSettings`? has been moved to the `?pydantic-settings'
  advice:
    en: >-
      This code was written for pydantic 1, and pydantic 2 is installed. Upgrade the package that
      imports `BaseSettings`, or install `pydantic<2`. In your own code, install `pydantic-settings`
      and use `from pydantic_settings import BaseSettings`.
    zh: >-
      这段代码是为 pydantic 1 编写的，而当前安装的是 pydantic 2。请升级导入 `BaseSettings` 的那个包，或安装 `pydantic<2`。自己的代码请安装 `pydantic-settings` 并改为 `from pydantic_settings import BaseSettings`。
  provenance: https://github.com/abetlen/llama-cpp-python/issues/457
  examples: "pydantic.errors.PydanticImportError: `BaseSettings` has been moved to the `pydantic-settings` package."

- id: urllib3-openssl
  regex: 'ImportError: urllib3 v2(?:\.0)? only supports OpenSSL 1\.1\.1'
  advice:
    en: >-
      urllib3 2 needs a Python built with OpenSSL 1.1.1 or later, and this one has an older TLS
      library. Run `python -m pip install "urllib3<2"`, or switch to a Python built with a current
      OpenSSL.
    zh: >-
      urllib3 2 要求 Python 基于 OpenSSL 1.1.1 及以上版本编译，而当前 Python 的 TLS 库较旧。请执行 `python -m pip install "urllib3<2"`，或换用基于新版 OpenSSL 编译的 Python。
  provenance: https://github.com/urllib3/urllib3/issues/3016
  examples: "ImportError: urllib3 v2.0 only supports OpenSSL 1.1.1+, currently the 'ssl' module is compiled with OpenSSL 1.0.2k"
  near_misses: "NotOpenSSLWarning: urllib3 v2 only supports OpenSSL 1.1.1+, currently the 'ssl' module is compiled with 'LibreSSL 2.8.3'"

- id: httpx-proxies
  match: "__init__() got an unexpected keyword argument 'proxies'"
  context: [httpx, openai, anthropic, "Client.__init__"]
  advice:
    en: >-
      httpx 0.28 removed the `proxies` argument, which older API clients still pass. Upgrade the
      client (`openai` is fixed from 1.55.3), or install `httpx==0.27.2`.
    zh: >-
      httpx 0.28 移除了 `proxies` 参数，而旧版 API 客户端仍会传入它。请升级客户端（`openai` 从 1.55.3 起已修复），或安装 `httpx==0.27.2`。
  provenance:
    - https://github.com/anthropics/anthropic-sdk-python/issues/767
    - https://github.com/ogx-ai/llama-stack-apps/issues/131
  examples: "TypeError: Client.__init__() got an unexpected keyword argument 'proxies'"

- id: markupsafe-soft-unicode
  match: "cannot import name 'soft_unicode' from 'markupsafe'"
  advice:
    en: >-
      MarkupSafe 2.1 removed `soft_unicode`, which Jinja2 2.x imports. Upgrade Jinja2, together with
      Flask if you use it, or install `markupsafe==2.0.1`.
    zh: >-
      MarkupSafe 2.1 移除了 Jinja2 2.x 所需的 `soft_unicode`。请升级 Jinja2（用到 Flask 时一并升级），或安装 `markupsafe==2.0.1`。
  provenance: https://github.com/pallets/markupsafe/issues/284
  examples: "ImportError: cannot import name 'soft_unicode' from 'markupsafe'"

- id: pydantic1-installed
  regex: 'cannot import name ''(?P<name>field_validator|model_validator|TypeAdapter|RootModel|computed_field)'' from ''pydantic'''
  advice:
    en: >-
      `{{ name }}` belongs to pydantic 2, and pydantic 1 is being loaded. Run `python -m pip install
      -U "pydantic>=2"`, and upgrade any package that holds it back, such as FastAPI before 0.100.
    zh: >-
      `{{ name }}` 是 pydantic 2 的接口，而当前加载的是 pydantic 1。请执行 `python -m pip install -U "pydantic>=2"`，并升级限制其版本的包，如 0.100 之前的 FastAPI。
  provenance: https://github.com/datalab-to/marker/issues/73
  examples: "ImportError: cannot import name 'field_validator' from 'pydantic'"

- id: sklearn-model-selection
  regex:
    - 'No module named ''?sklearn\.(?:cross_validation|grid_search)'
    - 'cannot import name ''(?:cross_validation|grid_search)'' from ''sklearn'''
    - 'from sklearn import .*\s+ImportError: cannot import name ''?(?:cross_validation|grid_search)\b'
  advice:
    en: >-
      scikit-learn 0.20 removed this module. Import `train_test_split`, `KFold`, `GridSearchCV` and
      the like from `sklearn.model_selection`.
    zh: >-
      scikit-learn 0.20 移除了这个模块。请改从 `sklearn.model_selection` 导入 `train_test_split`、`KFold`、`GridSearchCV` 等。
  provenance: https://github.com/dmlc/xgboost/issues/3730
  examples:
    - "ModuleNotFoundError: No module named 'sklearn.cross_validation'"
    - "    from sklearn import cross_validation, svm\nImportError: cannot import name 'cross_validation'"

- id: soundfile-library
  regex:
    - 'OSError: sndfile library not found'
    - 'libsndfile\.so(?:\.1)?: cannot open shared object file'
  unless_regex: '\b(?:apt|apt-get|yum|dnf|conda) install .*libsndfile'
  unless_said:
    - 'install(?:ed)? libsndfile|装好|已经?安装'
  when: {platform: linux}
  advice:
    en: >-
      The `soundfile` package needs the system library libsndfile. Install it with `apt install
      libsndfile1`, `yum install libsndfile` or `conda install -c conda-forge libsndfile`.
    zh: >-
      `soundfile` 依赖系统库 libsndfile。请执行 `apt install libsndfile1`、`yum install libsndfile` 或 `conda install -c conda-forge libsndfile` 安装。
  provenance:
    - https://github.com/librosa/librosa/issues/1117
    - https://huggingface.co/stabilityai/stable-audio-open-1.0/discussions/4
  examples: 'OSError: sndfile library not found'
  near_misses:
    - "I installed libsndfile by hand.\nOSError: sndfile library not found"
    - "OSError: sndfile library not found\n```\napt install -y libsndfile1\n```"

- id: opencv-read-none
  regex: '(?:imread\(|\b(?:im|img|image)\.(?:shape|astype|copy)).*\s+(?:\^+\s+)?AttributeError: ''NoneType'' object has no attribute ''(?:shape|astype|copy)'''
  certainty: hint
  advice:
    en: >-
      `cv2.imread` probably returned `None`, which it does without an error when it cannot read the
      file. Print the path and check it with `os.path.isfile`; a relative one starts from the
      working directory. On Windows, read a path with non-ASCII characters through
      `cv2.imdecode(np.fromfile(path, dtype=np.uint8), 1)`.
    zh: >-
      很可能是 `cv2.imread` 返回了 `None`：读不到文件时它不会报错。请打印路径并用 `os.path.isfile` 检查，相对路径以当前工作目录为起点。Windows 上路径含中文时，请改用 `cv2.imdecode(np.fromfile(path, dtype=np.uint8), 1)` 读取。
  fallback: true
  provenance:
    - https://github.com/PaddlePaddle/Paddle/pull/46928
    - https://github.com/MaybeShewill-CV/CRNN_Tensorflow/pull/207
  examples: "    h, w = img.shape[:2]\nAttributeError: 'NoneType' object has no attribute 'shape'"

- id: werkzeug3-removed
  regex: 'cannot import name ''url_(?:quote|encode|decode|parse)'' from ''werkzeug'
  advice:
    en: >-
      Werkzeug 3 removed this function, and an older Flask or Flask extension still imports it.
      Upgrade that package, or stay on the old version with `pip install "Werkzeug<3"`.
    zh: >-
      Werkzeug 3 删除了这个函数，而较旧的 Flask 或 Flask 扩展仍在导入它。请升级对应的包，或执行 `pip install "Werkzeug<3"` 继续使用旧版本。
  provenance: https://github.com/thammegowda/nllb-serve/issues/9
  examples: "ImportError: cannot import name 'url_quote' from 'werkzeug.urls' (/srv/app/urls.py)"

- id: sklearn-externals-joblib
  match:
    - "cannot import name 'joblib' from 'sklearn.externals'"
    - "No module named 'sklearn.externals.joblib'"
  regex: 'from sklearn\.externals import joblib\s+ImportError: cannot import name ''joblib'''
  advice:
    en: >-
      scikit-learn 0.23 removed `sklearn.externals.joblib`. Use `import joblib`. If the name is
      inside a library or a saved model, install `scikit-learn<0.23`.
    zh: >-
      scikit-learn 0.23 移除了 `sklearn.externals.joblib`，请改为 `import joblib`。如果是某个库或已保存的模型在引用它，请安装 `scikit-learn<0.23`。
  provenance: https://github.com/joblib/joblib/issues/1059
  examples:
    - "ImportError: cannot import name 'joblib' from 'sklearn.externals'"
    - "    from sklearn.externals import joblib\nImportError: cannot import name 'joblib'"

- id: pyopenssl-too-old
  regex: "module 'lib' has no attribute '(?:X509_V_FLAG_|OpenSSL_add_all_algorithms)"
  advice:
    en: >-
      The installed pyOpenSSL is too old for the installed `cryptography`. Run `python -m pip
      install -U pyOpenSSL`. If pip fails with the same error, work in a fresh virtual environment.
    zh: >-
      已安装的 pyOpenSSL 太旧，与当前的 `cryptography` 不兼容。请执行 `python -m pip install -U pyOpenSSL`。如果 pip 本身也报同样的错，请改用新建的虚拟环境。
  provenance:
    - https://github.com/pyca/pyopenssl/issues/1114
    - https://github.com/pyca/pyopenssl/issues/1179
  examples:
    - "AttributeError: module 'lib' has no attribute 'X509_V_FLAG_CB_ISSUER_CHECK'"
    - "AttributeError: module 'lib' has no attribute 'OpenSSL_add_all_algorithms'"

- id: urllib3-method-whitelist
  match:
    - "unexpected keyword argument 'method_whitelist'"
    - "has no attribute 'DEFAULT_METHOD_WHITELIST'"
  advice:
    en: >-
      urllib3 2 removed `method_whitelist` in favour of `allowed_methods`. Upgrade the package that
      uses it, rename the argument, or install `urllib3<2`.
    zh: >-
      urllib3 2 移除了 `method_whitelist`，由 `allowed_methods` 取代。请升级使用它的那个包、修改参数名，或安装 `urllib3<2`。
  provenance: https://github.com/bustawin/retry-requests/pull/1
  examples: "TypeError: Retry.__init__() got an unexpected keyword argument 'method_whitelist'"

- id: jinja31-removed
  regex: "cannot import name '(?P<name>escape|Markup)' from 'jinja2'"
  advice:
    en: >-
      Jinja2 3.1 removed `{{ name }}`, which Flask 1 and other old packages import. Upgrade the
      package that imports it, or install `jinja2<3.1`. In your own code, import it from
      `markupsafe`.
    zh: >-
      Jinja2 3.1 移除了 `{{ name }}`，而 Flask 1 等旧版包仍会导入它。请升级导入它的那个包，或安装 `jinja2<3.1`。自己的代码请改从 `markupsafe` 导入。
  provenance: https://github.com/garettB/shopify-flask-example/issues/25
  examples: "ImportError: cannot import name 'escape' from 'jinja2'"

- id: django4-removed
  regex: 'cannot import name ''(?P<name>ugettext|ugettext_lazy|force_text|url)'' from ''django\.(?:utils\.translation|utils\.encoding|conf\.urls)'''
  advice:
    en: >-
      Django 4.0 removed `{{ name }}`. Upgrade the app that imports it, or install `Django<4`. In
      your own code, use `gettext` and `gettext_lazy` for the `ugettext` forms, `force_str` for
      `force_text`, and `django.urls.re_path` for `url`.
    zh: >-
      Django 4.0 移除了 `{{ name }}`。请升级导入它的应用，或安装 `Django<4`。自己的代码请把 `ugettext` 系列改为 `gettext` 和 `gettext_lazy`，`force_text` 改为 `force_str`，`url` 改为 `django.urls.re_path`。
  provenance: https://github.com/RealGeeks/django-modelclone/pull/50
  examples: "ImportError: cannot import name 'url' from 'django.conf.urls'"

- id: xlrd-xlsx
  match: 'XLRDError: Excel xlsx file; not supported'
  unless_said: 'xlrd ?== ?1\.'
  advice:
    en: >-
      xlrd 2 reads only `.xls` files. With pandas, install `openpyxl` and pass `engine="openpyxl"`
      to `read_excel`, or upgrade pandas, which then picks it itself. Code that calls xlrd directly
      needs porting to openpyxl, or `xlrd==1.2.0` as a stopgap.
    zh: >-
      xlrd 2 只能读取 `.xls` 文件。使用 pandas 时，请安装 `openpyxl` 并给 `read_excel` 传入 `engine="openpyxl"`，或升级 pandas 让它自动选用。直接调用 xlrd 的代码需改用 openpyxl，也可以临时安装 `xlrd==1.2.0`。
  provenance:
    - https://github.com/dtcooper/python-fitparse/issues/129
    - https://github.com/USEPA/flowsa/issues/100
  examples: 'xlrd.biffh.XLRDError: Excel xlsx file; not supported'
  near_misses: 'xlrd.biffh.XLRDError: Unsupported format, or corrupt file: Expected BOF record'

- id: sklearn-tree-pickle
  match: 'node array from the pickle has an incompatible dtype'
  context: 'missing_go_to_left'
  advice:
    en: >-
      scikit-learn 1.3 changed how trees are stored, and this model was saved on the other side of
      that change. If `missing_go_to_left` is only in the `expected` list, the model is older:
      install the version that saved it, or try `scikit-learn==1.2.2`. If it is only in the `got`
      list, upgrade scikit-learn. Training the model again also works.
    zh: >-
      scikit-learn 1.3 改变了决策树的存储格式，而保存和加载这个模型的版本分别处在这次改动的两侧。如果 `missing_go_to_left` 只出现在 `expected` 中，说明模型较旧，请安装保存它时的版本，或尝试 `scikit-learn==1.2.2`；如果只出现在 `got` 中，请升级 scikit-learn。也可以重新训练模型。
  provenance:
    - https://github.com/cortes-ciriano-lab/savana/issues/27
    - https://github.com/yzhao062/pyod/issues/519
  examples: "ValueError: node array from the pickle has an incompatible dtype:\n- expected: {'names': ['left_child', 'missing_go_to_left']}\n- got     : [('left_child', '<i8')]"
  near_misses: "ValueError: node array from the pickle has an incompatible dtype:\n- expected: [('left_child', '<i4')]\n- got     : [('left_child', '<i8')]"

- id: gradio-bool-schema
  match: "TypeError: argument of type 'bool' is not iterable"
  context_regex: 'gradio_client[/\\]utils\.py|if "const" in schema'
  unless_said: '2\.10\.6'
  advice:
    en: >-
      This Gradio cannot read the schemas that pydantic 2.11 and later produce. Run `python -m pip
      install "pydantic==2.10.6"`, or upgrade `gradio` if the app allows it.
    zh: >-
      当前版本的 Gradio 无法解析 pydantic 2.11 及以上版本生成的 schema。请执行 `python -m pip install "pydantic==2.10.6"`，或在应用允许的情况下升级 `gradio`。
  provenance:
    - https://github.com/THU-MIG/yoloe/issues/72
    - https://github.com/gradio-app/gradio/issues/10792
  examples: "  File \"/opt/env/gradio_client/utils.py\", line 863, in get_type\n    if \"const\" in schema:\nTypeError: argument of type 'bool' is not iterable"
  near_misses: "    if name in options:\nTypeError: argument of type 'bool' is not iterable"

- id: sklearn-feature-names
  regex: "'(?:(?:Count|Tfidf|Dict)Vectorizer|OneHotEncoder|PolynomialFeatures|ColumnTransformer)' object has no attribute 'get_feature_names'"
  unless_said: 'get_feature_names_out'
  advice:
    en: >-
      scikit-learn 1.2 removed `get_feature_names`. Call `get_feature_names_out()` instead; it
      returns an array, so add `.tolist()` where a list is needed. If the call is in another
      package, upgrade that package or install `scikit-learn<1.2`.
    zh: >-
      scikit-learn 1.2 移除了 `get_feature_names`。请改用 `get_feature_names_out()`；它返回数组，需要列表时请加上 `.tolist()`。如果调用来自其他包，请升级该包，或安装 `scikit-learn<1.2`。
  provenance:
    - https://github.com/bmabey/pyLDAvis/pull/235
    - https://github.com/ddangelov/Top2Vec/issues/318
  examples: "AttributeError: 'CountVectorizer' object has no attribute 'get_feature_names'"
  near_misses: "AttributeError: 'CountVectorizer' object has no attribute 'get_feature_names_out'"
