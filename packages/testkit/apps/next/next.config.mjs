export default {
  output: 'export',
  images: { unoptimized: true },
  productionBrowserSourceMaps: process.env.SOURCE_MAPS === 'true',
  allowedDevOrigins: ['127.0.0.1'],
  turbopack: { root: import.meta.dirname },
  // Next would otherwise write files of its own into the project, and ask for advisories.
  agentRules: false,
  experimental: { agentUpgrade: false },
};
