# A load test beside a running site. Give it the site's image, and the Secret `load-key`.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: damka

resources:
  - job.yaml
  - network.yaml

images:
  - {name: damka, newName: registry.example.com/damka, newTag: 0.1.0}
