const touch = navigator.maxTouchPoints > 0;
const phone = touch && Math.min(innerWidth, innerHeight) < 600;

export const Platform = {
  isDesktop: !touch,
  isDesktopApp: !touch,
  isMobile: touch,
  isMobileApp: touch,
  isPhone: phone,
  isTablet: touch && !phone,
  isAndroidApp: touch,
  isIosApp: false,
  isSafari: false,
  isMacOS: navigator.platform.startsWith("Mac"),
  isWin: navigator.platform.startsWith("Win"),
  isLinux: navigator.platform.startsWith("Linux"),
  resourcePathPrefix: "app://local/",
};

export const apiVersion = "1.13.8";
export const requireApiVersion = (version) => apiVersion.localeCompare(version, "en", { numeric: true }) >= 0;
export const getLanguage = () => "en";
