export function normalizePath(path) {
  const clean = path.replace(/[\\/]+/g, "/").replace(/^\/|\/$/g, "");
  return clean.replace(/[\u00a0\u202f]/g, " ").normalize() || "/";
}

export function parseLinktext(linktext) {
  const hash = linktext.indexOf("#");
  return hash < 0
    ? { path: linktext, subpath: "" }
    : { path: linktext.slice(0, hash), subpath: linktext.slice(hash) };
}

export const getLinkpath = (linktext) => parseLinktext(linktext).path;

export const folderOf = (path) => (path.includes("/") ? path.slice(0, path.lastIndexOf("/")) : "/");
