# Python libraries for images, plots, sound and video.

- id: pillow-resampling
  match: "module 'PIL.Image' has no attribute 'Resampling'"
  advice:
    en: >-
      `Image.Resampling` was added in Pillow 9.1, and an older Pillow is loaded. Run `python -m pip
      install -U Pillow`, then restart Python or the notebook kernel.
    zh: >-
      `Image.Resampling` 是 Pillow 9.1 新增的，而当前加载的版本更旧。请执行 `python -m pip install -U Pillow`，然后重启 Python 或 notebook 内核。
  provenance: https://github.com/lowfuel/progrockdiffusion/pull/46
  examples: "AttributeError: module 'PIL.Image' has no attribute 'Resampling'"

- id: pillow-truncated
  match: 'Error: image file is truncated'
  unless_said: 'LOAD_TRUNCATED_IMAGES'
  advice:
    en: >-
      One of the images is damaged or only partly downloaded. Find it by calling
      `Image.open(path).load()` on each file, and replace or remove it. To load such files anyway,
      set `PIL.ImageFile.LOAD_TRUNCATED_IMAGES = True`.
    zh: >-
      有图片已损坏或没有下载完整。可以对每个文件调用 `Image.open(path).load()` 找出它，再替换或删除。如果仍要加载这类文件，请设置 `PIL.ImageFile.LOAD_TRUNCATED_IMAGES = True`。
  provenance:
    - https://github.com/pytorch/vision/issues/138
    - https://github.com/wkentaro/labelme/issues/335
  examples: 'OSError: image file is truncated (12 bytes not processed)'

- id: pillow-jpeg-mode
  regex: 'cannot write mode (?:RGBA|P|LA) as JPEG'
  advice:
    en: >-
      JPEG cannot store transparency or a palette. Call `image.convert("RGB")` before saving, or
      save as PNG.
    zh: >-
      JPEG 无法保存透明通道或调色板。请在保存前调用 `image.convert("RGB")`，或改存为 PNG。
  provenance: https://github.com/gzm1997/wxImage/issues/7
  examples: 'OSError: cannot write mode RGBA as JPEG'
  near_misses: 'OSError: cannot write mode F as JPEG'

- id: opencv-find-contours
  regex:
    - 'findContours\(.*\s+(?:[~^]+\s+)?ValueError: (?:not enough|too many|need more than 2) values to unpack'
    - '-> ?\d+ .*findContours\(.*\n(?:[ \t]*(?:\d+\b.*)?\r?\n){1,5}\W*ValueError: (?:not enough|too many|need more than 2) values to unpack'
  advice:
    en: >-
      `cv2.findContours` returns three values in OpenCV 3 and two in OpenCV 4, and this code expects
      the other form. `contours, hierarchy = cv2.findContours(...)[-2:]` works with both.
    zh: >-
      `cv2.findContours` 在 OpenCV 3 中返回三个值，在 OpenCV 4 中返回两个，而这段代码是按另一个版本写的。写成 `contours, hierarchy = cv2.findContours(...)[-2:]` 即可兼容两者。
  provenance: https://github.com/spmallick/learnopencv/issues/188
  examples:
    - "    _, shapes, _ = cv2.findContours(mask, 0, 2)\nValueError: not enough values to unpack (expected 3, got 2)"
    - "---> 12 _, shapes, _ = cv2.findContours(mask, 0, 2)\n     13 for shape in shapes:\n     14     draw(shape)\n\nValueError: not enough values to unpack (expected 3, got 2)"
  near_misses:
    - "    h, w, c = image.shape\nValueError: not enough values to unpack (expected 3, got 2)"
    - "     11 shapes, _ = cv2.findContours(mask, 0, 2)\n---> 12 h, w, c = mask.shape\n     13 draw(shapes)\n\nValueError: not enough values to unpack (expected 3, got 2)"

- id: matplotlib-no-display
  match:
    - 'no display name and no $DISPLAY environment variable'
    - "TclError: couldn't connect to display"
  context:
    - 'pyplot'
    - 'backend_tk'
    - 'plt.'
  advice:
    en: >-
      Matplotlib is trying to open a window, and this session has no display. Set `MPLBACKEND=Agg`,
      or call `matplotlib.use("Agg")` before importing `pyplot`, and write figures with `savefig`.
    zh: >-
      Matplotlib 试图打开窗口，但当前会话没有显示器。请设置 `MPLBACKEND=Agg`，或在导入 `pyplot` 之前调用 `matplotlib.use("Agg")`，并用 `savefig` 保存图像。
  provenance: https://github.com/matplotlib/matplotlib/issues/8147
  examples:
    - "    plt.figure()\n_tkinter.TclError: no display name and no $DISPLAY environment variable"
    - "    plt.subplots()\n_tkinter.TclError: couldn't connect to display \":0\""
  near_misses: "    root = Tk()\n_tkinter.TclError: no display name and no $DISPLAY environment variable"

- id: librosa-output
  match:
    - "module 'librosa' has no attribute 'output'"
    - 'No librosa attribute output'
  advice:
    en: >-
      librosa 0.8 removed `librosa.output`. Write audio with `soundfile.write(path, y, sr)`, or
      install `librosa<0.8`.
    zh: >-
      librosa 0.8 移除了 `librosa.output`。请改用 `soundfile.write(path, y, sr)` 写入音频，或安装 `librosa<0.8`。
  provenance: https://github.com/YuanxunLu/LiveSpeechPortraits/issues/10
  examples: "AttributeError: module 'librosa' has no attribute 'output'"

- id: moviepy-editor
  match:
    - "No module named 'moviepy.editor'"
    - "cannot import name 'editor' from 'moviepy'"
  unless: 'is not a package'
  advice:
    en: >-
      MoviePy 2 removed `moviepy.editor`. Install `moviepy==1.0.3` to run this code unchanged, or
      import from `moviepy` itself and follow its guide to updating to v2, which also renames
      methods.
    zh: >-
      MoviePy 2 移除了 `moviepy.editor`。安装 `moviepy==1.0.3` 即可不改代码直接运行；或者改从 `moviepy` 导入，并按其 v2 升级指南修改已改名的方法。
  provenance:
    - https://github.com/Zulko/moviepy/issues/2375
    - https://github.com/harry0703/MoneyPrinterTurbo/issues/535
  examples: "ModuleNotFoundError: No module named 'moviepy.editor'"
  near_misses: "ModuleNotFoundError: No module named 'moviepy.editor'; 'moviepy' is not a package"

- id: opencv-contrib-missing
  regex:
    - 'module ''cv2(?:\.cv2)?'' has no attribute ''(?P<name>face|ximgproc|xfeatures2d|xphoto|bgsegm|optflow|saliency|img_hash|dnn_superres|legacy)'''
    - 'module ''cv2\.(?P<name>ximgproc)'' has no attribute ''(?:thinning|guidedFilter|niBlackThreshold)'''
  unless_said: 'opencv.contrib'
  advice:
    en: >-
      `cv2.{{ name }}` is only in the contrib build of OpenCV, and all the OpenCV packages overwrite
      one another's `cv2`. Uninstall every `opencv-*` package that `pip list` shows, then install
      only `opencv-contrib-python` (`opencv-contrib-python-headless` on a server).
    zh: >-
      `cv2.{{ name }}` 只包含在 OpenCV 的 contrib 版本中，而各个 OpenCV 包会互相覆盖 `cv2`。请卸载 `pip list` 中所有的 `opencv-*` 包，再只安装 `opencv-contrib-python`（服务器上用 `opencv-contrib-python-headless`）。
  source: https://github.com/opencv/opencv/issues/23022
  provenance:
    - https://github.com/opencv/opencv_contrib/issues/3147
    - https://github.com/xavctn/img2table/issues/183
  examples:
    - "AttributeError: module 'cv2' has no attribute 'face'"
    - "AttributeError: module 'cv2.ximgproc' has no attribute 'thinning'"
  near_misses: "AttributeError: module 'cv2' has no attribute 'imread'"

- id: pillow-font-missing
  match:
    - 'OSError: cannot open resource'
    - 'IOError: cannot open resource'
  context: [ImageFont, truetype]
  certainty: hint
  advice:
    en: >-
      Pillow could not open the font passed to `ImageFont.truetype`. The code probably names a font
      from another system, such as `arial.ttf` or `simhei.ttf`, or a relative path that is wrong
      from this working directory. Give it the full path of a font file that you have: `fc-list`
      lists them on Linux, and Windows keeps them in `C:\Windows\Fonts`.
    zh: >-
      Pillow 打不开传给 `ImageFont.truetype` 的字体。多半是代码用了其他系统上的字体（如 `arial.ttf`、`simhei.ttf`），或相对路径在当前工作目录下不成立。请改为本机已有字体文件的完整路径：Linux 上可用 `fc-list` 查看，Windows 的字体在 `C:\Windows\Fonts` 下。
  provenance:
    - https://github.com/X-PLUG/MobileAgent/issues/118
    - https://github.com/alicewish/MomoTranslator/issues/3
  examples: "    font = ImageFont.truetype('simhei.ttf', 20)\nOSError: cannot open resource"
  near_misses: "    scope = manager.open(address)\nOSError: cannot open resource"

- id: matplotlib-get-cmap
  match:
    - "module 'matplotlib.cm' has no attribute 'get_cmap'"
    - "cannot import name 'get_cmap' from 'matplotlib.cm'"
  unless_said: '\.colormaps|(?:pyplot|plt)\.get_cmap'
  advice:
    en: >-
      Matplotlib 3.9.0 and 3.11 onwards have no `matplotlib.cm.get_cmap`. Upgrade the package that
      calls it, or install `"matplotlib<3.11,!=3.9.0"`. In your own code,
      `matplotlib.pyplot.get_cmap` takes the same arguments and works in old and new versions.
    zh: >-
      Matplotlib 3.9.0 以及 3.11 起的版本没有 `matplotlib.cm.get_cmap`。请升级调用它的那个包，或安装 `"matplotlib<3.11,!=3.9.0"`。自己的代码可改用参数相同的 `matplotlib.pyplot.get_cmap`，新旧版本都支持。
  provenance:
    - https://github.com/CMA-ES/pycma/issues/256
    - https://github.com/nasa/HyperCP/issues/470
    - https://github.com/icecube/pisa/issues/955
  examples:
    - "AttributeError: module 'matplotlib.cm' has no attribute 'get_cmap'"
    - "ImportError: cannot import name 'get_cmap' from 'matplotlib.cm'"
